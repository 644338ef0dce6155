import { expect, it } from 'vitest';
import { act, type } from '../app/testing';
import { classroom, MYSTERY, play } from '../kiosk/testing';
import { NEVER_YIELD } from '../platform/job';
import { projectionOf } from '../results/projection';
import { resultsFor } from '../results/results';
import { said } from './testing';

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
