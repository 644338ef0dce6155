/** One SVG path. It has the ink outline of whatever it is drawn in, unless it names a stroke. */
export interface Mark {
  d: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
}

/** A patch of colour with no outline. */
export const patch = (d: string, fill: string): Mark => ({ d, fill, stroke: 'none' });

export const line = (d: string, stroke: string, strokeWidth: number): Mark => ({
  d,
  stroke,
  strokeWidth,
});

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** A star with four points. */
export const twinkle = (x: number, y: number, size: number): string =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}Z`;

/** Joins `count` paths, each drawn from its index. */
export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
