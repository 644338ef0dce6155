import { describe, expect, test } from 'vitest';
import { choicesFitting, shortestStart, spellingsOf } from '../answers';
import { SHAPES } from '../domain';
import { foldLoosely } from '../folding';
import { english, LANGUAGE_CODES, loadTranslator, message } from './index';

const QUESTIONS = [
  { id: 'shape', choices: SHAPES, buttons: 'shapes' },
  { id: 'play-again', choices: ['yes', 'no'], buttons: 'answers' },
];

const startsOf = (word) => [...word].map((_, index) => [...word].slice(0, index + 1).join(''));

describe.each(LANGUAGE_CODES)('typed in %s', async (code) => {
  const language = await loadTranslator(code);

  test.each(['classic.ask', 'classic.askAgain', 'help.does.digits'])(
    '%s names the shapes in the order of the keys 1, 2, 3',
    (id) => {
      const said = foldLoosely(language.text(message(id)));
      // Three letters, because a sentence may change a word’s ending.
      const places = SHAPES.map((shape) =>
        said.indexOf(foldLoosely(language.text(message(`shapeWord.${shape}`))).slice(0, 3)),
      );
      expect(places, said).not.toContain(-1);
      expect(places, said).toEqual(places.toSorted((a, b) => a - b));
    },
  );

  describe.each(QUESTIONS)('at the $id question', (question) => {
    const { choices, buttons } = question;
    const fitting = (text) => choicesFitting(question, text, language);
    const spellings = (choice, source = language) => spellingsOf(question, choice, source);
    const having = (fits) =>
      choices.filter((choice) => spellings(choice).map(foldLoosely).some(fits));

    test.each(choices)('every spelling of %s is taken, and its button’s word and key', (choice) => {
      const button = language.text(message(`${buttons}.${choice}`));
      const key = shortestStart(question, choice, language);
      for (const word of [...spellings(choice), button, key]) {
        expect(fitting(word), word).toEqual([choice]);
        expect(fitting(` ${word.toUpperCase()} `), word).toEqual([choice]);
      }
    });

    test('a start that two answers share is neither', () => {
      for (const start of choices.flatMap((choice) => spellings(choice)).flatMap(startsOf)) {
        const folded = foldLoosely(start);
        if (having((word) => word === folded).length > 0) continue;
        expect(fitting(start), start).toEqual(having((word) => word.startsWith(folded)));
      }
    });

    test.each(choices)('the English for %s works unless it collides', (choice) => {
      for (const start of spellings(choice, english).flatMap(startsOf)) {
        const collides = having((word) => word.startsWith(start)).length > 0;
        if (!collides) expect(fitting(start), start).toEqual([choice]);
      }
    });
  });
});

test.each([
  ['roche', 'rock'],
  ['papier', 'paper'],
  ['ciseaux', 'scissors'],
])('French takes Québec’s %s', async (word, shape) => {
  expect(choicesFitting(QUESTIONS[0], word, await loadTranslator('fr'))).toEqual([shape]);
});
