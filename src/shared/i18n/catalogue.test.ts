import { describe, expect, test } from 'vitest';
import { ENGLISH } from './en';
import { english, LANGUAGE_CODES, LANGUAGES, loadTranslator, message } from './index';
import { faultsOf, unusedIn } from './testing';
import { Translator } from './translator';

const isTerminal = (id) => id.startsWith('terminal.');
const TRANSLATED = Object.fromEntries(Object.entries(ENGLISH).filter(([id]) => !isTerminal(id)));

describe.each(LANGUAGE_CODES)('%s', (code) => {
  test('has every message and no other, with the right arguments and plural forms', async () => {
    const { default: catalogue } = await LANGUAGES[code].load();
    expect(faultsOf(catalogue, code === 'en' ? ENGLISH : TRANSLATED, code)).toEqual([]);
  });

  test('has an on-screen keyboard that fits, with no key twice on a page', async () => {
    const letters = (await loadTranslator(code)).text(message('keyboard.letters'));
    for (const page of letters.split('|')) {
      const rows = page.split(' ').map((row) => [...row]);
      expect(rows.length, page).toBeLessThanOrEqual(6);
      expect(rows.filter(({ length }) => length === 0 || length > 14)).toEqual([]);
      expect(rows.flat()).toEqual([...new Set(rows.flat())]);
    }
  });
});

test('Portuguese says that it is Brazilian', () => {
  expect(LANGUAGES.pt.name).toBe('Português (Brasil)');
});

test('every message is used', () => {
  const sources = import.meta.glob(
    [
      '/src/**/*.{ts,svelte}',
      '/src/shared/i18n/*.ts',
      '!**/{*.test,testing}.ts',
      '!/src/shared/i18n/{??,??/*}.ts',
    ],
    { query: '?raw', import: 'default', eager: true },
  );
  expect(unusedIn(Object.values(sources).join('\n'), Object.keys(ENGLISH))).toEqual([]);
});

test.each(LANGUAGE_CODES)('no message is defined in two of the files of %s', (code) => {
  const files = import.meta.glob(['./??/*.ts', '!./??/{index,phrases}.ts'], { eager: true });
  const ids = Object.entries(files)
    .filter(([path]) => path.startsWith(`./${code}/`))
    .flatMap(([, file]) => Object.values(file).flatMap(Object.keys));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test('a message that a language leaves out is wholly English', () => {
  const russian = new Translator('ru', { noName: 'Игрок' }, english);
  expect(russian.text(message('noName'))).toBe('Игрок');
  expect(russian.text(message('match.finalScore', { win: 21, draw: 1, loss: 1000 }))).toBe(
    'Final score: 21 wins, 1 draw, 1,000 losses.',
  );
});

describe('the checks', () => {
  const PLURAL = '{n, plural, one {#} other {#}}';

  test.each([
    [undefined, 'Hi', 'is missing'],
    ['Hi', undefined, 'is extra'],
    ['{nom}', '{name}', 'has {nom: text}, not {name: text}'],
    ["l'{name}", '{name}', 'has {}, not {name: text}'],
    ["l''eau", 'water', 'has an escape'],
    ['{name, number}', '{name}', 'has {name: number}'],
    ['{s, select, other {x}}', '{s, select, rock {x} other {x}}', 'not {s: select other/rock}'],
    [PLURAL, PLURAL, 'lacks the plural forms few, many'],
    ['{name', '{name}', 'is not valid'],
  ])('find the fault in %s for %s', (id, original, fault) => {
    expect(faultsOf({ id }, { id: original }, 'ru')).toEqual([expect.stringContaining(fault)]);
  });

  test('let a number become a plural', () => {
    expect(faultsOf({ id: PLURAL }, { id: '{n, number}' }, 'de')).toEqual([]);
  });

  test('find an unused message', () => {
    const ids = ['a', 'b', 'games.luck.title', 'games.luck.blurb'];
    expect(unusedIn("t('a'); t(`games.${id}.title`)", ids)).toEqual(['b', 'games.luck.blurb']);
  });
});
