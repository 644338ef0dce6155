import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkInteger } from './integer';
import { visit } from '../testing';

const reply = (text: string) => visit({ startGame: 'integer' }).type('Al', text).lines.slice(-2);

it.each([
  ['27', '27'],
  ['  345  ', '345'],
  ['\t-345', '-345'],
  ['+7', '7'],
  ['007', '7'],
  ['-0', '0'],
  ['9007199254740993', '9007199254740993'],
])('%j is the integer %s', (text, value) => {
  expect(reply(text)).toEqual([`Type your input: ${text}`, `The integer you typed is ${value}`]);
});

it.each([
  ['', 'empty', '', ''],
  ['  ', 'empty', '  ', ''],
  ['+', 'no-digits', '', '+'],
  [' - ', 'no-digits', ' ', '-'],
  ['- 345', 'gap', '-', ' '],
  ['3  4', 'gap', '3', ' '],
  ['3.0', 'not-digit', '3', '.'],
  ['1e3', 'not-digit', '1', 'e'],
  ['3 x', 'not-digit', '3 ', 'x'],
  ['--3', 'sign', '-', '-'],
  ['3-', 'sign', '3', '-'],
  ['３', 'other-digit', '', '３'],
  ['٧', 'other-digit', '', '٧'],
  ['1७', 'other-digit', '1', '७'],
  ['²', 'not-digit', '', '²'],
  ['\u00a03', 'not-digit', '', '\u00a0'],
  ['1😀2', 'not-digit', '1', '😀'],
])('%j is no integer: %s, after %j at %j', (text, fault, before, culprit) => {
  expect(reply(text)[1]).toBe("You didn't type an integer");
  expect(checkInteger(text)).toMatchObject({ fault, before, culprit });
});

it('prints 10,000 digits exactly, and states the limit at one more', () => {
  const digits = '9'.repeat(10_000);
  expect(reply(digits)[1]).toBe(`The integer you typed is ${digits}`);
  expect(reply(`${digits}9`)[1]).toBe('That is too long: the limit is 10,000 characters.');
});

/** The definition again, with no pattern and no BigInt. */
function oracle(text: string) {
  const characters = [...text];
  const blank = (character?: string) => character === ' ' || character === '\t';
  while (blank(characters[0])) characters.shift();
  while (blank(characters.at(-1))) characters.pop();
  const sign = characters[0] === '+' || characters[0] === '-' ? characters.shift() : '';
  if (characters.length === 0 || characters.some((digit) => digit < '0' || digit > '9')) return;
  while (characters[0] === '0') characters.shift();
  return characters.length === 0 ? '0' : (sign === '-' ? '-' : '') + characters.join('');
}

it('agrees with an independent oracle, and loses no character when it marks one', () => {
  const text = fc.string({ unit: fc.constantFrom(...'00123456789  \t+-.e\n٣😀'), maxLength: 7 });
  fc.assert(
    fc.property(text, (typed) => {
      const check = checkInteger(typed);
      expect(check.value).toBe(oracle(typed));
      if ('fault' in check) expect(check.before + check.culprit + check.after).toBe(typed);
    }),
    { seed: 1, numRuns: 5_000 },
  );
});
