import gifenc from 'gifenc';
import { PNG } from 'pngjs';

export interface Frame {
  /** In milliseconds. */
  at: number;
  png: Buffer;
}

const LAST_FRAME_MS = 1_800;
const UNCHANGED = 255;

export function toGif(frames: Frame[]): Uint8Array {
  const pictures = frames.map(({ png }) => PNG.sync.read(png));
  const sample = Buffer.concat(
    pictures.filter((_, index) => index % 8 === 0).map(({ data }) => data),
  );
  const palette = gifenc.quantize(new Uint8Array(sample), UNCHANGED);
  const gif = gifenc.GIFEncoder();

  let previous: Uint8Array | undefined;
  for (const [index, { data, width, height }] of pictures.entries()) {
    const colours = gifenc.applyPalette(new Uint8Array(data), palette);
    // Pixels that stay the same are left transparent, which keeps the file small.
    const changes = colours.map((colour, pixel) =>
      colour === previous?.[pixel] ? UNCHANGED : colour,
    );
    const [frame, next] = frames.slice(index);
    gif.writeFrame(changes, width, height, {
      palette: index === 0 ? palette : undefined,
      delay: frame && next ? next.at - frame.at : LAST_FRAME_MS,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    previous = colours;
  }
  gif.finish();
  return gif.bytes();
}
