import { Vocabulary, wordsOf } from './vocabulary';
import * as WORDS from './words';

const NAME_MEANINGS = ['first', 'last', 'whole', 'name', 'pupil'] as const;

export type Meaning =
  | (typeof NAME_MEANINGS)[number]
  | 'extraName'
  | 'otherPerson'
  | 'id'
  | 'email'
  | 'password'
  | 'role'
  | 'status'
  | 'class'
  | 'detail';

const { FILLER, LABEL } = WORDS;
const LABEL_OR_FILLER = Vocabulary.of(LABEL, FILLER);
const OTHER_PERSON = Vocabulary.of(WORDS.STAFF, WORDS.FAMILY);

/** Too short or too common to be looked for inside a longer heading. */
const BARE: Record<string, Meaning | undefined> = {
  first: 'first',
  given: 'first',
  名: 'first',
  last: 'last',
  family: 'last',
  姓: 'last',
  氏: 'last',
  'last first': 'whole',
  'first last': 'whole',
};

export const isNameMeaning = (meaning?: Meaning): boolean =>
  NAME_MEANINGS.some((name) => name === meaning);

function nameMeaningOf(words: string): Meaning | undefined {
  const { FIRST_NAME, LAST_NAME, WHOLE_NAME, NAME, PUPIL } = WORDS;
  if (WHOLE_NAME.isIn(words)) return 'whole';
  const [first, last] = [FIRST_NAME.isIn(words), LAST_NAME.isIn(words)];
  const name = NAME.isIn(LAST_NAME.removeFrom(FIRST_NAME.removeFrom(words)));
  // "Nom et prénom" and "Apellidos y nombre" are both halves.
  if ([first, last, name].filter(Boolean).length > 1) return 'whole';
  if (first || last) return first ? 'first' : 'last';
  if (name) return 'name';
  return FILLER.removeFrom(PUPIL.removeFrom(words)) === '' && PUPIL.isIn(words)
    ? 'pupil'
    : undefined;
}

/** What a column with this heading holds. The order matters: "Parent's e-mail" is not the pupil's. */
export function meaningOf(heading: string): Meaning | undefined {
  const words = wordsOf(heading);
  const bare = WORDS.PUPIL.removeFrom(words);
  if (Object.hasOwn(BARE, bare)) return BARE[bare];
  if (WORDS.PASSWORD.isIn(words)) return 'password';
  if (OTHER_PERSON.isIn(words)) return 'otherPerson';
  if (WORDS.EMAIL.isIn(words)) return 'email';
  if (WORDS.ROLE.isIn(words)) return 'role';
  if (WORDS.EXTRA_NAME.isIn(words)) return 'extraName';
  if (WORDS.CLASS.isIn(words)) return WORDS.ID.isIn(words) ? 'detail' : 'class';
  if (WORDS.THING.isIn(words)) return 'detail';
  if (WORDS.ID.isIn(words)) return 'id';
  if (WORDS.STATUS.isIn(words)) return 'status';
  return nameMeaningOf(words) ?? (LABEL.isIn(words) ? 'detail' : undefined);
}

/** Every word is one that registers use. "Points Possible" is a label, and "Wren Child" is not. */
export function isLabel(text: string): boolean {
  const words = wordsOf(text);
  if (Object.hasOwn(BARE, words)) return true;
  const rest = WORDS.SUMMARY.isIn(words) ? WORDS.BESIDE_SUMMARY.removeFrom(words) : words;
  // A letter may be left over from "7B".
  return LABEL.isIn(words) && /^[a-zа-я]?$/.test(LABEL_OR_FILLER.removeFrom(rest));
}

export const hasLabelWord = (text: string): boolean => LABEL.isIn(wordsOf(text));
