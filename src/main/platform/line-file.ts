import { isAscii, isUtf8 } from 'node:buffer';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { replaceFile } from './atomic-file';
import { decodeText } from './text-file';

/** UTF-16 shows by its mark, or by the zero byte beside a first character that is ASCII. */
export function wideEncodingOf([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : undefined;
}

const CHUNK_BYTES = 65_536;
const [LF, CR] = [10, 13];

/** One line as it is on the disk, its line end included. */
interface RawLine {
  bytes: Buffer;
  text: string;
  encode(text: string): Buffer;
}

const LINE_WITH_END = /[^\r\n]+[\r\n]*|[\r\n]+/g;

function narrowLines(bytes: Buffer): RawLine[] {
  // Latin-1 maps each byte to itself, so this splits without changing one.
  return (bytes.toString('latin1').match(LINE_WITH_END) ?? []).map((line) => {
    const raw = Buffer.from(line, 'latin1');
    return {
      bytes: raw,
      text: isUtf8(raw) ? raw.toString() : decodeText(raw),
      encode: Buffer.from,
    };
  });
}

function rawLines(bytes: Buffer): RawLine[] {
  const encoding = wideEncodingOf(bytes);
  if (!encoding) return narrowLines(bytes);
  const inOrder = (wide: Buffer): Buffer => (encoding === 'utf-16be' ? wide.swap16() : wide);
  const encode = (text: string): Buffer => inOrder(Buffer.from(text, 'utf16le'));
  // An earlier release went on appending UTF-8 to a file that had been saved as UTF-16.
  const wideEnd = (bytes.indexOf('\n{"') + 1 || bytes.length) & ~1;
  const wide = inOrder(Buffer.from(bytes.subarray(0, wideEnd))).toString('utf16le');
  return [
    ...(wide.match(LINE_WITH_END) ?? []).map((text) => ({ bytes: encode(text), text, encode })),
    ...narrowLines(bytes.subarray(wideEnd)),
  ];
}

/** Lines in any usual encoding and with any line ends, as text with plain ones. */
export function textOf(bytes: Buffer): string {
  const ascii = isAscii(bytes);
  const plain = (ascii || isUtf8(bytes)) && !wideEncodingOf(bytes);
  // Latin-1 is a bare copy, and several times quicker.
  const text = plain
    ? bytes.toString(ascii ? 'latin1' : 'utf8')
    : rawLines(bytes)
        .map(({ text }) => `${text}\n`)
        .join('');
  return plain && !bytes.includes(CR) ? text : text.replace(/[\r\n]+/g, '\n');
}

/** Those that are not blank. Trimming also drops a BOM. */
export function linesIn(texts: Iterable<string>): string[] {
  return [...texts]
    .flatMap((text) => text.split('\n'))
    .map((line) => line.trim())
    .filter(Boolean);
}

/** How many of these bytes belong to lines that have ended. */
export function endOfLines(bytes: Buffer): number {
  return wideEncodingOf(bytes)
    ? bytes.length
    : Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
}

/** The text of a file, a chunk's worth of whole lines at a time, in flat memory. */
export function* readTexts(path: string, chunkBytes = CHUNK_BYTES): Generator<string, void> {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(chunkBytes);
    let skipping = false;
    for (let at = 0, size; (size = readSync(file, buffer, 0, chunkBytes, at)) > 0;) {
      const chunk = buffer.subarray(0, size);
      if (at === 0 && wideEncodingOf(chunk)) return yield textOf(readFileSync(file));
      const end = size < chunkBytes ? size : endOfLines(chunk);
      // No real line is as long as a chunk. It is given once, cut short, and the rest is skipped.
      const start = skipping ? chunk.findIndex((byte) => byte === LF || byte === CR) : 0;
      if (start >= 0) yield textOf(chunk.subarray(start, end || size));
      skipping = end === 0;
      at += end || size;
    }
  } finally {
    closeSync(file);
  }
}

/** `edit` changes a line, or drops it by giving nothing. Every other byte stays as it is. */
export function editLines(path: string, edit: (line: string) => string | undefined): void {
  let changed = false;
  const after = rawLines(readFileSync(path)).flatMap(({ bytes, text, encode }) => {
    const line = text.trim();
    const edited = line && edit(line);
    if (edited === line) return bytes;
    changed = true;
    if (edited === undefined) return text.startsWith('\ufeff') ? encode('\ufeff') : [];
    // Escapes read the same in every code page.
    const ascii = edited.replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    return encode(text.replace(line, () => ascii));
  });
  if (changed) replaceFile(path, Buffer.concat(after));
}
