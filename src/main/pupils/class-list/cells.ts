// What a cell looks like, whatever its heading says.
import { isUnspaced } from './vocabulary';

export type Row = string[];
export type CellShape = 'empty' | 'email' | 'number' | 'date' | 'code' | 'mark' | 'text';

const NUMBERING =
  /^(?:[(（]?\p{Nd}{1,3}(?:\s*[.)）、．:\-–]\s*|\s+)|[①-⑳]\s*|[-–•·・*]\s*)(?=\p{L})/u;
const ADDRESS = /\s*[<(]?[^\s<(]+@[^\s>)]+[>)]?/g;
/** What a video call adds to a name. */
const GUEST =
  /\s*[(（](guest|external|unverified|invitado|externo|invité|externe|gast|extern|convidado|гость|来宾|ゲスト|अतिथि|ضيف)[)）]/giu;

export const isFilled = (row: Row = []): boolean => row.some(Boolean);
export const filledIn = (row: Row = []): string[] => row.filter(Boolean);
export const columnOf = (rows: Row[], column: number): string[] =>
  rows.map((row) => row[column] ?? '');

export function fractionOf<Item>(items: Item[], fits: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(fits).length / items.length;
}

/** Far more than a name, and as much as the table can show. */
const MAX_CELL_LENGTH = 200;

export function tidyCell(cell: string): string {
  return cell
    .replace(/^="(.*)"$/s, '$1')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_CELL_LENGTH)
    .normalize('NFC');
}

/** Without the number of a numbered list, an e-mail address, or a stray comma. */
export function tidyName(text: string): string {
  return text
    .replace(NUMBERING, '')
    .replace(ADDRESS, '')
    .replace(GUEST, '')
    .replace(/^[\s,;]+|[\s,;，、،]+$/g, '')
    .replace(/^["“](.*)["”]$|^'/, '$1');
}

export function shapeOf(cell = ''): CellShape {
  if (cell === '') return 'empty';
  if (/^\S+@\S+$/.test(cell)) return 'email';
  if (/\p{Nd}[-/.年]\p{Nd}+[-/.月]\p{Nd}|\d:\d\d/u.test(cell)) return 'date';
  const name = tidyName(cell);
  if (!/\p{L}/u.test(name)) return /\p{Nd}/u.test(cell) ? 'number' : 'mark';
  if (/[\p{Nd}_]/u.test(name)) return 'code';
  return name.length === 1 && (!isUnspaced(name) || /[男女]/.test(name)) ? 'mark' : 'text';
}

/** The shape that most of the filled cells have. */
export function usualShape(cells: string[]): CellShape {
  const shapes = filledIn(cells).map(shapeOf);
  const usual = [...new Set(shapes)].find((one) => fractionOf(shapes, (s) => s === one) > 0.5);
  return usual ?? (shapes.length === 0 ? 'empty' : 'code');
}

/** More than one word, or as long as a whole Chinese or Japanese name. */
export function isWholeName(cell: string): boolean {
  const name = tidyName(cell);
  return name.includes(' ') || (isUnspaced(name) && name.length > 2);
}
