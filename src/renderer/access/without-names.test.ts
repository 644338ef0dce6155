import { expect, test } from 'vitest';
import { english, LANGUAGE_CODES, LANGUAGES } from '../../shared/i18n';
import { withoutNames } from './without-names';

const names = { Sam: 'Fox', 'Sam Lee': 'Bee', Al: 'Sun', Rock: 'Kite', 李明: 'Cat', 'J. (x)': '' };
const filter = withoutNames(new Map(Object.entries(names)), english);

test.each([
  ['Sam Lee says rock, Sam says paper', 'Bee says rock, Fox says paper'],
  ['Al’s turn. Always.', 'Sun’s turn. Always.'],
  ['李明赢了，Sam输了', 'Cat赢了，Fox输了'],
  ['Hello, J. (x)', 'Hello, '],
  ['Rock smashes scissors.\nRock wins!', 'Rock smashes scissors.\nKite wins!'],
])('%j is said as %j', (text, said) => {
  expect(filter(text, false)).toBe(said);
});

test('a name that is also a word of the game is not said where it is a name', () => {
  expect([filter('Rock', false), filter('Rock', true)]).toEqual(['Rock', 'Kite']);
});

test.each(LANGUAGE_CODES)(
  'no message in %s hides a name by joining letters to it',
  async (code) => {
    const { default: catalogue } = await LANGUAGES[code].load();
    const sentences = Object.values(catalogue)
      .map((source) => source.replace(/\{(\w*[nN]ame|rival|winner)\}/g, 'Sam Lee'))
      .filter((sentence) => sentence.includes('Sam Lee'));
    expect(sentences.filter((sentence) => filter(sentence, true).includes('Sam Lee'))).toEqual([]);
  },
);
