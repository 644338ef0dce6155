/** Text that a player typed. It is kept apart so that its direction can't reorder a sentence. */
export interface Typed {
  typed: string;
}

export type Line = readonly (string | Typed)[];

export function typed(text: string): Typed {
  return { typed: text };
}

export function plainText(line: Line): string {
  return line.map((part) => (typeof part === 'string' ? part : part.typed)).join('');
}
