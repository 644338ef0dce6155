import { ALL_SHAPES } from './domain';
import { foldLoosely } from './folding';
import { english, type Message, message, type Translator } from './i18n';

/** Cards go by letters, so that a throw too many picks none. */
export const CARDS = ['a', 'b', 'c', 'd'] as const;
export type Card = (typeof CARDS)[number];

export const ANSWERS = [
  ...ALL_SHAPES,
  ...CARDS,
  'yes',
  'no',
  'quit',
  'next',
  'again',
  'back',
] as const;
export type Answer = (typeof ANSWERS)[number];

export const isCard = (answer: Answer): answer is Card => CARDS.some((card) => card === answer);

export interface Question {
  id: 'name' | 'friend-name' | 'shape' | 'number' | 'integer' | 'play-again' | 'rule' | 'next-rung';
  prompt: Message;
  /** For `number`, each is typed as its place in this list. */
  choices: readonly Answer[];
  /** The choice that Enter takes on an empty field. */
  highlighted?: Answer;
  /** Keys that answer without Enter. */
  shortcuts?: 'digits' | 'two-players';
}

/** What may be typed for a choice. The first is the usual way. */
export function spellingsOf(question: Question, choice: Answer, language: Translator): string[] {
  if (question.id === 'number' || choice === 'quit') return [`${question.choices.indexOf(choice)}`];
  if (isCard(choice)) return [choice];
  return language.text(message(`typed.${choice}`)).split('|');
}

/**
 * The choices that a text spells or begins; it is an answer if there is exactly one. The page
 * lights a button by this, and the game takes an answer by it, so the two always agree.
 */
export function choicesFitting(question: Question, text: string, language: Translator): Answer[] {
  // Folding would take ² for 2.
  const typed = /\p{No}/u.test(text) ? '' : foldLoosely(text);
  if (typed === '') return [];

  const fitting = (source: Translator, fits: (word: string) => boolean): Answer[] =>
    question.choices.filter((choice) =>
      spellingsOf(question, choice, source).map(foldLoosely).some(fits),
    );
  const attempts = [language, english].flatMap((source) => [
    fitting(source, (word) => word === typed),
    fitting(source, (word) => word.startsWith(typed)),
  ]);
  return attempts.find(({ length }) => length > 0) ?? [];
}

/** The least that can be typed for a choice. */
export function shortestStart(question: Question, choice: Answer, language: Translator): string {
  const [usual = ''] = spellingsOf(question, choice, language);
  const letters = usual.match(/\P{M}\p{M}*/gu) ?? [];
  const starts = letters.map((_, index) => letters.slice(0, index + 1).join(''));
  return starts.find((start) => `${choicesFitting(question, start, language)}` === choice) ?? usual;
}
