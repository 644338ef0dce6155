// Parts that several messages share.

/** A noun as it stands for one, for two, after 3 to 10, after 11 to 99 and after 100. */
export const count = (
  name: string,
  one: string,
  two: string,
  few: string,
  many: string,
  other = many,
): string =>
  `{${name}, plural, zero {# ${other}} one {${one}} two {${two}} few {# ${few}} many {# ${many}} other {# ${other}}}`;

export const shape = (name: string): string =>
  `{${name}, select, rock {حجر} paper {ورقة} other {مقص}}`;

/** Keeps a leading slash, dash or sign on the left of what it belongs to. */
export const ltr = (text: string): string => `\u2066${text}\u2069`;

export const PATH = ltr('{path}');
export const CONFIG = ltr('--config');
export const ROUNDS = count('rounds', 'جولة واحدة', 'جولتان', 'جولات', 'جولة');
/** After a preposition, or as an object. */
export const OF_ROUNDS = count('rounds', 'جولة واحدة', 'جولتين', 'جولات', 'جولة');
export const PUPILS = count('pupils', 'تلميذ واحد', 'تلميذان', 'تلاميذ', 'تلميذًا', 'تلميذ');
export const CHARACTERS = count('limit', 'حرف واحد', 'حرفان', 'أحرف', 'حرفًا', 'حرف');
export const MOST_ROBOTS = count('most', 'روبوت واحد', 'روبوتان', 'روبوتات', 'روبوتًا', 'روبوت');
export const HITS = `${count('hits', 'مرة واحدة', 'مرتين', 'مرات', 'مرة')} من {total, number}`;
