// What each column holds, and which of them make the name.
import { fold } from '../../../shared/folding';
import {
  type CellShape,
  columnOf,
  filledIn,
  fractionOf,
  isWholeName,
  type Row,
  shapeOf,
  usualShape,
} from './cells';
import { isLabel, isNameMeaning, type Meaning, meaningOf } from './headings';
import { isUnspaced } from './vocabulary';

export interface Column {
  index: number;
  heading: string;
  meaning?: Meaning;
  /** Its filled cells below the header. */
  values: string[];
  shape: CellShape;
  /** The fraction of rows that fill it. */
  filled: number;
}

export function describeColumns(headings: string[], body: Row[]): Column[] {
  const length = Math.max(headings.length, ...body.map((row) => row.length));
  return Array.from({ length }, (_, index) => {
    const heading = headings[index] ?? '';
    const values = filledIn(columnOf(body, index));
    const filled = values.length / Math.max(1, body.length);
    return {
      index,
      heading,
      meaning: meaningOf(heading),
      values,
      shape: usualShape(values),
      filled,
    };
  });
}

const mostly = ({ values }: Column, fits: (value: string) => boolean): boolean =>
  fractionOf(values, fits) > 0.5;
const variety = ({ values }: Column): number => new Set(values).size / values.length;

/** Such as `ada.lee`, `alee` or `LeeAda`. */
const isLogin = (value: string): boolean => /^[a-z.]+$|^\S+\p{Ll}\p{Lu}\S*$/u.test(value);
/** How a Japanese name is said, in a column beside the name. */
const isReading = (value: string): boolean => /^[\p{scx=Hiragana}\p{scx=Katakana} ]+$/u.test(value);

function looksLikeNames(column: Column): boolean {
  const { shape, values, filled } = column;
  const varies = values.length < 3 || (new Set(values).size > 1 && variety(column) > 0.3);
  const isSentence = (value: string): boolean => value.split(' ').length > 6;
  return (
    shape === 'text' &&
    filled > 0.4 &&
    varies &&
    !mostly(column, isLabel) &&
    !mostly(column, isSentence)
  );
}

/** Each of its values is a part of the other column's, as a first name is of a whole one. */
function isPartOf(part: Column, whole: Column): boolean {
  const names = whole.values.map(fold);
  const isWithin = (value: string): boolean => names.some((name) => name.includes(fold(value)));
  return mostly(whole, isWholeName) && fractionOf(part.values.slice(0, 30), isWithin) > 0.8;
}

/** The first name comes first, except in Chinese and Japanese. */
function inSpokenOrder(first: Column, lasts: Column[]): Column[] {
  return mostly(first, isUnspaced) ? [...lasts, first] : [first, ...lasts];
}

function byHeadings(columns: Column[]): Column[] {
  const rank = (column: Column): number =>
    Number(column.filled > 0.7) * 4 +
    Number(!mostly(column, isLogin)) * 2 +
    Number(isLabel(column.heading));
  const named = columns
    .filter(
      ({ values, meaning }) =>
        isNameMeaning(meaning) && values.some((value) => /\p{L}/u.test(value)),
    )
    .filter(
      (column) =>
        column.shape === 'text' ||
        mostly(column, (value) => /^\p{L}+ /u.test(value) || shapeOf(value) === 'mark'),
    )
    .filter(
      (column) => column.meaning !== 'pupil' || !mostly(column, isLabel) || column.shape !== 'text',
    )
    .sort((a, b) => rank(b) - rank(a));
  const find = (meaning: Meaning): Column | undefined =>
    named.find((one) => one.meaning === meaning);
  const [first, last, whole, name] = [find('first'), find('last'), find('whole'), find('name')];
  // Spanish registers give each of two family names a column.
  const isSecond = (column: Column): boolean =>
    column.meaning === 'last' &&
    column !== last &&
    /2|segundo|materno|second/i.test(column.heading);
  const lasts = last ? [last, ...named.filter(isSecond).slice(0, 1)] : [];

  if (first && last) return inSpokenOrder(first, lasts);
  if (whole) return [whole];
  const [half, other] = [first ?? last, name ?? find('pupil')];
  if (!half || !other) return [other ?? half ?? []].flat();
  if (isPartOf(half, other)) return [other];
  return first ? inSpokenOrder(first, [other]) : inSpokenOrder(other, lasts);
}

/** A column beside `found` that holds the rest of its names. */
function otherHalfOf(found: Column, candidates: Column[]): Column | undefined {
  if (found.meaning === 'whole') return undefined;
  const isHalf = found.meaning === 'first' || found.meaning === 'last';
  const isWhole = !isHalf && mostly(found, isWholeName);
  if (isWhole && (found.heading !== '' || mostly(found, isUnspaced))) return undefined;
  return candidates.find(
    (other) =>
      Math.abs(other.index - found.index) === 1 &&
      (found.heading !== '' || !isWhole || (!mostly(other, isWholeName) && variety(other) > 0.6)) &&
      mostly(other, isUnspaced) === mostly(found, isUnspaced) &&
      mostly(other, isReading) === mostly(found, isReading) &&
      !isPartOf(other, found),
  );
}

export function guessNameColumns(columns: Column[]): { chosen: number[]; inDoubt: boolean } {
  const headed = byHeadings(columns);
  if (headed.length > 1) return { chosen: headed.map(({ index }) => index), inDoubt: false };

  const likely = columns.filter(
    (column) => column.meaning !== 'password' && looksLikeNames(column),
  );
  const unexplained = likely.filter(
    ({ meaning }) => !meaning || meaning === 'extraName' || isNameMeaning(meaning),
  );
  const proper = unexplained.filter((column) => !mostly(column, isLogin));
  const candidates = proper.length > 0 ? proper : unexplained;
  const hasLetters = ({ meaning, shape }: Column): boolean =>
    !meaning && (shape === 'text' || shape === 'code' || shape === 'mark');
  const found =
    headed[0] ??
    candidates.find((column) => !mostly(column, isReading)) ??
    candidates[0] ??
    likely[0] ??
    columns.find(hasLetters);
  if (!found) return { chosen: [], inDoubt: true };

  const other = otherHalfOf(found, candidates);
  let chosen = other ? [found, other].sort((a, b) => a.index - b.index) : [found];
  if (other && found.meaning === 'first') chosen = inSpokenOrder(found, [other]);
  if (other && found.meaning === 'last') chosen = inSpokenOrder(other, [found]);
  const hasChoice = columns.filter(({ shape }) => shape === 'text').length > 1;
  const isHeadedOtherwise = found.meaning !== undefined;
  return {
    chosen: chosen.map(({ index }) => index),
    inDoubt: (hasChoice || isHeadedOtherwise) && chosen.some((column) => !headed.includes(column)),
  };
}
