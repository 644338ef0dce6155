import { expect, it } from 'vitest';
import { act, type } from '../app/testing';
import { classroom, MYSTERY, play } from '../kiosk/testing';
import { NEVER_YIELD } from '../platform/job';
import { projectionOf } from '../results/projection';
import { resultsFor } from '../results/results';
import { guessesIn } from './guesses';
import { said, visit } from './testing';

it('a mystery keeps its answer until the reveal, and counts each pupil’s latest guess', async () => {
  const { room, teacher, left, right } = await classroom(MYSTERY);
  play(type(left, 'Ada'), 10);
  play(type(right, 'Bo'), 10);
  for (const kind of ['fair', 'cycle']) act(left, { type: 'guess', kind });
  act(right, { type: 'guess', kind: 'copy' });
  await room.settle(5);
  teacher.slides.open();
  const seen = async () =>
    (await resultsFor(left, { of: { scope: 'all' } }, NEVER_YIELD)).summary.rounds;
  const before = await projectionOf(teacher, NEVER_YIELD);
  expect(before).toMatchObject({
    slides: ['shares', 'opponent', 'guesses', 'reveal', 'answers', 'rightAnswers'],
    ending: { guesses: { cycle: 1, copy: 1, fair: 0 }, answer: undefined },
  });
  expect(await seen()).toBe(10);

  teacher.teaching.revealToClass(teacher.current.id);
  await room.settle(2);
  expect(said(left).at(-1)).toContain('Right!');
  expect(said(right).at(-1)).toContain('That is not the rule');
  act(right, { type: 'guess', kind: 'cycle' });
  await room.settle(2);
  expect(said(right).at(-1)).toContain('Right!');
  expect((await projectionOf(teacher, NEVER_YIELD)).ending).toMatchObject({
    guesses: before.ending.guesses,
    answer: { kind: 'cycle' },
  });
  expect(await seen()).toBe(20);
});

it('a reopened mystery is a secret from an absentee, and a marked guess stays as it was', async () => {
  const { room, teacher, left, right, first } = await classroom(MYSTERY);
  act(play(type(left, 'Ada'), 10), { type: 'guess', kind: 'copy' });
  await room.settle(5);
  teacher.teaching.revealToClass(first);
  teacher.teaching.end();
  await room.settle(5);
  teacher.teaching.reopen(first);
  await room.settle(5);

  act(play(visit(left, 'Ada'), 10), { type: 'guess', kind: 'cycle' });
  act(play(visit(right, 'Cy'), 10), { type: 'guess', kind: 'fair' });
  await room.settle(5);
  expect(said(left).at(-1)).toContain('Right!');
  expect(left.view().computer.lesson.guessing).toBeUndefined();
  expect(right.view().computer.lesson.guessing).toEqual({ guess: 'fair' });
  expect([...guessesIn(teacher, first).values()]).toEqual(['copy', 'fair']);

  teacher.teaching.revealToClass(first);
  await room.settle(2);
  expect(said(right).at(-1)).toContain('That is not the rule');
});
