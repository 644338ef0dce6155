import { expect, test } from 'vitest';
import { capitalOf, joined, pagesOf } from './pages';

test.each([
  ['ab c|é', false, 'aé1'],
  ['йц ф', false, 'йq1'],
  ['йц ф', true, '1йq'],
])('the pages of %j start in order', (letters, digitsFirst, starts) => {
  const pages = pagesOf(letters, 'qa', digitsFirst);
  expect(pages.map(([[first]]) => first).join('')).toBe(starts);
});

test.each([
  ['さか', '\u3099', 'が'],
  ['ハ', '\u309a', 'パ'],
  ['ば', '\u309a', 'ぱ'],
  ['パ', '\u3099', 'バ'],
  ['が', '\u3099', 'が'],
  ['が', '\u309a', 'が'],
  ['あ', '\u3099', 'あ'],
  ['', '\u3099', ''],
  ['क', 'ा', undefined],
  ['a', 'b', undefined],
  ['', 'a', undefined],
])('%j and %j join to %s', (before, key, letter) => {
  expect(joined(before, key)).toBe(letter);
});

test('a capital is one key', () => {
  expect([...'aяßあ'].map(capitalOf).join('')).toBe('AЯßあ');
});
