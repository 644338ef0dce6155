import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { classroom, FAIR, IDLE_SECONDS, idleFor, matchAt, play } from '../kiosk/testing';
import { erase, said, visit } from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { resultsFor } from '../results/results';
import { act, resultsOf, type } from './testing';

describe('a pupil’s match', () => {
  it('outlasts the idle timer and another pupil’s turn, and is one dot', async () => {
    const { room, teacher, left } = await classroom();
    const { game } = play(type(left, 'Ada'), 6).view();
    await idleFor(room, IDLE_SECONDS);
    play(type(left, 'Bo'), 2);
    expect(said(visit(left, 'Ada')).at(-1)).toBe('Your match goes on at round 7.');
    expect(matchAt(left)).toEqual(game.match);
    const { score } = matchAt(play(left, 4));
    await room.settle(2);
    const { dots } = await resultsOf(teacher);
    expect([dots.rounds, dots.columns[score.win].pupils, dots.short]).toEqual([10, 1, 1]);
  });

  it('that was given up is no part of their dot', async () => {
    const { left } = await classroom({
      game: 'match',
      opponent: 'mystery',
      rounds: 4,
      mystery: 'cycle',
    });
    play(type(left, 'Ada'), 3);
    act(left, { type: 'play', game: 'match', match: { opponent: 'mystery', rounds: 4 } });
    const dots = async () =>
      (await resultsFor(left, { of: { scope: 'player' } }, NEVER_YIELD)).dots;
    play(left, 1);
    expect(await dots()).toMatchObject({ rounds: 4, short: 1 });
    const { score } = matchAt(play(left, 3));
    expect((await dots()).columns[score.win].pupils).toBe(1);
  });

  it('is not kept for a pupil who has been deleted', async () => {
    const { room, teacher, left } = await classroom();
    visit(play(type(left, 'Guest'), 3), 'Bo');
    erase(teacher, 'Guest');
    await room.settle(2);
    expect(matchAt(visit(left, 'Guest')).played).toEqual([]);
  });

  it('is their only one with "One match each", on any computer', async () => {
    const { room, left, right } = await classroom({ ...FAIR, oneMatch: true });
    play(type(left, 'Ada'), 4);
    act(left, { type: 'go', place: 'menu' });
    act(left, { type: 'play', game: 'match' });
    expect(matchAt(left).played).toHaveLength(4);
    expect(inEnglish(play(left, 6).view().question.prompt)).toContain('Is somebody else next');
    expect(type(left, 'yes').view().screen).toBe('welcome');
    await room.settle(5);
    expect(said(type(right, 'Ada')).at(-1)).toContain('You have played your match');
    act(right, { type: 'play', game: 'match' });
    expect(right.view().screen).toBe('menu');
    expect(type(play(type(left, 'Bo'), 10), 'no').view().screen).toBe('menu');
  });
});
