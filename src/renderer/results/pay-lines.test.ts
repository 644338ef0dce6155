import { expect, it } from 'vitest';
import { payLine, payRange } from './pay-lines';

const NONE = { rounds: 0, points: 0 };
const after = (rounds, pay) => ({
  rounds,
  pay: { rock: NONE, paper: NONE, scissors: NONE, ...pay },
});

it('begins a line where its shape is first played', () => {
  const running = [after(1, {}), after(3, { rock: { rounds: 2, points: 1 } })];
  expect(payLine(running, 'rock')).toEqual([[3, 0.5]]);
});

it.each([
  ['no rounds', {}, [-1, 1]],
  ['settled lines', { rock: { rounds: 30, points: 10 } }, [-1, 1]],
  ['a win with rock', { rock: { rounds: 1, points: 2 } }, [-1, 2]],
  ['losses to rock', { scissors: { rounds: 3, points: -4 } }, [-2, 1]],
])('has room on the chart for %s', (_, pay, range) => {
  expect(payRange([after(30, pay)])).toEqual(range);
});
