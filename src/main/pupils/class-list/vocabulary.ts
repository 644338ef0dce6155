import { foldLoosely } from '../../../shared/folding';

const UNSPACED = '[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}]';
const UNSPACED_LETTER = new RegExp(`(?=\\p{L})${UNSPACED}`, 'u');
const NEEDLESS_SPACE = new RegExp(`(?<=${UNSPACED}) (?=${UNSPACED})`, 'gu');
const LATIN_BESIDE_UNSPACED = new RegExp(
  `(?<=${UNSPACED})(?=[a-z])|(?<=[a-z])(?=${UNSPACED})`,
  'gu',
);

/** Chinese and Japanese put no spaces between words. */
export const isUnspaced = (text: string): boolean => UNSPACED_LETTER.test(text);

/** Its words alone, so that `givenName`, `GIVEN_NAME` and `Given name:` are equal. */
export function wordsOf(text: string): string {
  return foldLoosely(
    text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/№|#|\bn\.?[º°]/gi, ' nr '),
  )
    .replace(/[^\p{L}\p{M}]+/gu, ' ')
    .replace(NEEDLESS_SPACE, '')
    .replace(LATIN_BESIDE_UNSPACED, ' ')
    .trim();
}

function patternOf(term: string): string {
  const words = wordsOf(term).replaceAll(' ', ' ?');
  if (isUnspaced(term)) return words;
  const article = /\p{sc=Arabic}/u.test(term) ? '(?:ال)?' : '';
  return `(?<![^ ])${article}${words}${term.endsWith('*') ? '[^ ]*' : '(?![^ ])'}`;
}

/** Words of one meaning. Its methods take what `wordsOf` gives. */
export class Vocabulary {
  readonly #pattern: RegExp;

  /** Commas part the terms, and a `*` stands for any ending. */
  constructor(readonly terms: string) {
    const longestFirst = terms
      .split(',')
      .map((term) => term.trim())
      .sort((a, b) => b.length - a.length);
    this.#pattern = new RegExp(longestFirst.map(patternOf).join('|'), 'g');
  }

  static of(...parts: Vocabulary[]): Vocabulary {
    return new Vocabulary(parts.map(({ terms }) => terms).join());
  }

  isIn(words: string): boolean {
    return words.search(this.#pattern) >= 0;
  }

  removeFrom(words: string): string {
    return words.replace(this.#pattern, ' ').replace(/ +/g, ' ').trim();
  }
}
