import { expect, test } from 'vitest';
import type { Exercise } from '../../shared/code';
import { scripted, visit } from '../game/testing';
import { programOf, walkthroughOf } from './walkthrough';

function after(game: Exercise, numbers: number[], ...answers: string[]) {
  const { session } = visit({ startGame: game, random: scripted(...numbers) }).type(
    'Jo',
    ...answers,
  );
  return walkthroughOf(game, 'Python', 'Jo', session.playing.history);
}

test.each([
  ['classic', []],
  ['classic', ['lizard']],
  ['classic', ['rock']],
  ['numbers', ['7']],
  ['numbers', ['0']],
] as const)('%s after %j looks the same whatever is sealed', (game, answers) => {
  const revealed = answers.filter((answer) => ['rock', '0'].includes(answer)).map(() => 0);
  const [first, ...others] = [0, 1, 2].map((pick) => after(game, [...revealed, pick], ...answers));
  expect(others).toEqual([first, first]);
  expect(first.steps.at(-1).variables).toContainEqual({ name: 'computer' });
});

test('the program is given the whole word for a short answer', () => {
  expect(after('classic', [2], ' R').steps[0].variables).toEqual(
    expect.arrayContaining([
      { name: 'choice', value: '"rock"' },
      { name: 'computer', value: '"scissors"' },
    ]),
  );
});

test('the listing is the program, and shows the line that refuses - 345', () => {
  const { listing, steps } = after('integer', [], '- 345');
  const lines = listing.map((tokens) => tokens.map(({ text }) => text).join(''));
  expect(lines).toEqual(programOf('integer', 'Python').source.trimEnd().split(/\r?\n/));
  expect(lines[steps.find(({ holds }) => holds === false).line - 1]).toContain('isdigit()');
});
