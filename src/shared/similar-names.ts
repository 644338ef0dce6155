import { distance } from 'fastest-levenshtein';
import { fold, foldLoosely } from './folding';

/** From the surest to the least sure. */
export const LIKENESSES = ['same', 'numbered', 'respelt', 'middleName', 'possible'] as const;
export type Likeness = (typeof LIKENESSES)[number];

/** A name, made ready to be compared many times. */
export interface NameKey {
  exact: string;
  /** Without the number that tells two pupils of one name apart. */
  unnumbered: string;
  words: string[];
  /** Its letters as they are written, and with the words in alphabetical order. */
  spellings: [string, string];
}

const FEWEST_LETTERS_FOR_TWO_SLIPS = 8;

export function nameKey(name: string): NameKey {
  const exact = fold(name);
  const unnumbered = exact.replace(/ \d+$/, '');
  const words: string[] =
    foldLoosely(unnumbered)
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return { exact, unnumbered, words, spellings: [words.join(''), words.toSorted().join('')] };
}

/** How likely two names are to be one child's. */
export function likenessOf(a: NameKey, b: NameKey): Likeness | undefined {
  if (a.exact === b.exact) return 'same';
  if (a.exact === b.unnumbered || b.exact === a.unnumbered) return 'numbered';
  const letters = Math.min(a.spellings[0].length, b.spellings[0].length);
  if (letters === 0) return undefined;
  if (a.unnumbered === b.unnumbered) return 'possible';

  const slips = Math.min(...a.spellings.flatMap((x) => b.spellings.map((y) => distance(x, y))));
  if (slips === 0) return 'respelt';
  if (addsMiddleName(a.words, b.words) || addsMiddleName(b.words, a.words)) return 'middleName';

  const isShortened = isShortFor(a.words, b.words) || isShortFor(b.words, a.words);
  const mostSlips = letters >= FEWEST_LETTERS_FOR_TWO_SLIPS ? 2 : Number(letters > 2);
  return isShortened || slips <= mostSlips ? 'possible' : undefined;
}

/** A name never begins with its middle name: "Omar Ali Hassan" is the son of "Ali Hassan". */
function addsMiddleName(long: string[], short: string[]): boolean {
  const isContained = short.length > 1 && short.every((word) => long.includes(word));
  return isContained && long.length > short.length && short.includes(long[0] ?? '');
}

/** As "Sam" and "Sam L" are for "Samuel Lee". */
function isShortFor(short: string[], long: string[]): boolean {
  const begins = (start: string): boolean => long.some((word) => word.startsWith(start));
  const isTelling = (word: string): boolean => word.length > 2 || long.includes(word);
  return short.length <= long.length && short.every(begins) && short.some(isTelling);
}

/** Pupils of one name get a number each, and so does a Sam who joins Sam 1 and Sam 2. */
export function numberNamesakes(names: readonly string[]): string[] {
  const keys = names.map(nameKey);
  const taken = new Set(keys.map(({ exact }) => exact));
  return names.map((name, index) => {
    const { exact, unnumbered } = keys[index] ?? nameKey(name);
    const isNumbered = exact !== unnumbered;
    const clashes = isNumbered
      ? keys.slice(0, index).some((other) => other.exact === exact)
      : keys.some((other, at) => at !== index && other.unnumbered === exact);
    if (!clashes) return name;
    let number = 1;
    while (taken.has(`${unnumbered} ${number}`)) number += 1;
    taken.add(`${unnumbered} ${number}`);
    return `${isNumbered ? name.trim().replace(/\s+\S+$/, '') : name} ${number}`;
  });
}
