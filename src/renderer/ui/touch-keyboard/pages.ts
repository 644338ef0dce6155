/** Rows of keys. */
export type Page = string[][];

const DIGITS = "1234567890 +-.,'!?";

const pagesIn = (letters: string): Page[] =>
  letters.split('|').map((page) => page.split(' ').map((row) => [...row]));

/** A language's own letters, then Latin ones if it has none, since a name can be in either. */
export function pagesOf(letters: string, latin: string, digitsFirst: boolean): Page[] {
  const alphabets = letters.includes('a') ? [letters] : [letters, latin];
  return (digitsFirst ? [DIGITS, ...alphabets] : [...alphabets, DIGITS]).flatMap(pagesIn);
}

/** ß has no capital of one letter. */
export function capitalOf(key: string): string {
  return key.toUpperCase().length === key.length ? key.toUpperCase() : key;
}

/** A mark needs something to sit on. The two of kana have forms that stand alone. */
export function faceOf(key: string): string {
  return { '\u3099': '゛', '\u309a': '゜' }[key] ?? (/\p{M}/u.test(key) ? `◌${key}` : key);
}

const KANA_MARK = /[\u3099\u309a]/;

/**
 * What takes the place of the letter before a mark, as か and ゛ make が. A kana has one mark at
 * most: a second replaces the first, and one that doesn't fit changes nothing.
 */
export function joined(before: string, key: string): string | undefined {
  const last = [...before].at(-1) ?? '';
  const isKanaMark = KANA_MARK.test(key);
  const bare = isKanaMark ? last.normalize('NFD').replace(KANA_MARK, '') : last;
  const letter = `${bare}${key}`.normalize('NFC');
  if (last !== '' && letter.length === 1) return letter;
  return isKanaMark ? last : undefined;
}
