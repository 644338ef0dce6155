// A language is a folder beside this file, with the same files as en/, and one entry in
// LANGUAGES. Translate from en/, with the terms in GLOSSARY.md, then run
// `npm run test:unit -- src/shared/i18n`. What is special:
//
// - Keep each message's arguments, and every branch of a `select`. A `number` may become a `plural`,
//   which needs every form that Intl.PluralRules lists for the language. Write ’ for an apostrophe:
//   ICU reads ' as an escape.
// - A name can be anyone's, so no word may depend on its gender.
// - `terminal.*` is left out. It is English everywhere.
// - `typed.*` lists, with | between, what children type for an answer: singular and plural, with and
//   without an article, kana and kanji, or pinyin. The first is the usual way. The word on the button
//   and the word in the question must be there. Case, accents, vowel marks, katakana and English
//   words are understood without being listed.
// - `chant.*` is what children there call on the three beats, in their order: Schere, Stein, Papier,
//   or じゃん, けん, ぽん. The numbers in `numbers.ask` and `help.*` keep their shapes, and a
//   question names the shapes in the order of the keys 1, 2, 3: rock, paper, scissors.
// - `keyboard.letters` is the on-screen keyboard: pages parted by |, rows by a space, and one key for
//   each character, in lower case, from left to right. A page has at most 6 rows of 14 keys. A
//   combining mark is a key too, such as a Devanagari vowel sign, or \u3099 and \u309a for kana.
//   Digits are added, and so are Latin letters if there are none.
import { ENGLISH } from './en';
import { type Catalogue, Translator } from './translator';

interface Language {
  /** In its own words. */
  name: string;
  direction: 'ltr' | 'rtl';
  /** A function, so that only the chosen language is ever read. */
  load(): Promise<{ default: Catalogue }>;
}

export const LANGUAGES = {
  en: { name: 'English', direction: 'ltr', load: async () => ({ default: ENGLISH }) },
  es: { name: 'Español', direction: 'ltr', load: () => import('./es') },
  fr: { name: 'Français', direction: 'ltr', load: () => import('./fr') },
  de: { name: 'Deutsch', direction: 'ltr', load: () => import('./de') },
  pt: { name: 'Português (Brasil)', direction: 'ltr', load: () => import('./pt') },
  ru: { name: 'Русский', direction: 'ltr', load: () => import('./ru') },
  zh: { name: '简体中文', direction: 'ltr', load: () => import('./zh') },
  ja: { name: '日本語', direction: 'ltr', load: () => import('./ja') },
  hi: { name: 'हिन्दी', direction: 'ltr', load: () => import('./hi') },
  ar: { name: 'العربية', direction: 'rtl', load: () => import('./ar') },
} satisfies Record<string, Language>;

export type LanguageCode = keyof typeof LANGUAGES;
// Marked pure, so that the class folder's process is built without the catalogues.
export const LANGUAGE_CODES = /* @__PURE__ */ Object.keys(LANGUAGES) as LanguageCode[];

export const english = /* @__PURE__ */ new Translator('en', ENGLISH);

export async function loadTranslator(code: LanguageCode): Promise<Translator> {
  return new Translator(code, (await LANGUAGES[code].load()).default, english);
}

/** The first of the system's languages that Roshambo speaks. They are tags such as `pt-BR`. */
export function bestLanguage(preferred: readonly string[]): LanguageCode {
  const codes = preferred.map((tag) => tag.toLowerCase().split(/[-_.]/)[0]);
  return codes.find((code): code is LanguageCode => Object.hasOwn(LANGUAGES, code ?? '')) ?? 'en';
}
