import { expect, test } from 'vitest';
import { robotCodeOf, robotProgram } from './robot-program';
import { chooseFunctionOf } from './robot-python';

const STUBBORN = [
  { if: { lastOutcome: 'win' }, play: 'myLast' },
  { if: { theirStreak: 2 }, play: { beat: 'theirLast' } },
  { play: { rock: 2, paper: 1, scissors: 1 } },
];

test.each([
  [
    STUBBORN,
    `def choose(my_last, their_last, last_outcome, their_streak):
    if last_outcome == "win":
        return my_last
    elif their_streak >= 2:
        return what_beats[their_last]
    else:
        return random.choices(shapes, weights=[2, 1, 1])[0]`,
  ],
  [
    [{ play: 'theirLast' }],
    `def choose(round_number, their_last):
    if round_number > 1:
        return their_last
    else:
        return random.choice(shapes)`,
  ],
  [
    [{ play: 'rock' }, { play: 'paper' }],
    `def choose():
    return "rock"
    # The rules after rule 1 are never reached.`,
  ],
])('rules become the function that a beginner would write', (rules, python) => {
  expect(chooseFunctionOf(rules).code.join('\n')).toBe(python);
});

test('the rule in use is lit, beside the values that it went by', () => {
  const played = [{ player: 'rock', opponent: 'paper' }];
  const { listing, round } = robotCodeOf({ rules: STUBBORN, played, choice: 'rock' }, () => 0);
  const lit = round.lit.map((line) => listing[line - 1].map(({ text }) => text).join(''));
  expect(lit).toEqual(['    if last_outcome == "win":', '        return my_last']);
  expect(round.variables).toContainEqual({ name: 'my_last', value: '"paper"' });
});

test('a name can make no path', () => {
  expect(robotProgram({ name: '../Zoë 2', rules: [] }).name).toBe('robot__Zoë_2');
});
