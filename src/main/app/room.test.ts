import { writeFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { openRoom } from '../class-folder/testing';
import { bringEveryone, revealToClass } from '../lessons/teaching';
import { addClass, erase, said, start, tally, visit } from '../lessons/testing';
import { typedPupilId } from '../notes/pupil-id';
import { NO_PAUSE } from '../platform/job';
import { saveClassList } from '../pupils/classes';
import { projectionOf, queryForLesson } from '../results/projection';
import { resultsFor } from '../results/results';
import { allowName } from '../results/typed-names';
import { resultsOf, type } from './testing';

const FAIR = { readyMade: 'fair', label: 'Fair' };
const MYSTERY = { readyMade: 'mystery', label: 'Secret', mystery: 'cycle' };
const KIOSK = { kiosk: true, config: { idleSeconds: 60, classResults: true } };
const IDLE_SECONDS = 81;

const act = (app, action) => app.act(app.session.turn, action);
const play = (app, rounds) => type(app, ...Array(rounds).fill('rock'));
const matchAt = (app) => app.view().game?.match;
const minutesAt = (app) => app.view().computer.pausedMinutes;
const tilesAt = (app) =>
  app.register.view().pupils.map(({ name, progress, computer }) => [name, progress.done, computer]);

/** A teacher who has started a lesson, and two kiosks at the welcome. */
async function classroom(plan = FAIR) {
  const room = openRoom();
  const [teacher, left, right] = [
    await room.join(),
    await room.join(KIOSK),
    await room.join(KIOSK),
  ];
  for (const kiosk of [left, right]) kiosk.lock.setPin('2468');
  teacher.lock.open('');
  const classId = addClass(teacher, '7B', 'Ada', 'Bo', 'Cy').id;
  async function begin(next) {
    start(teacher, { classId, ...next });
    await room.settle(2);
    return teacher.current.id;
  }
  return { room, teacher, left, right, begin, first: await begin(plan) };
}

describe('a new lesson', () => {
  it('sets the match and the menu on every computer', async () => {
    const { left } = await classroom({ readyMade: 'random' });
    expect(matchAt(type(left, 'Ada'))).toMatchObject({ opponent: 'mind-reader', rounds: 30 });
    expect(left.view().computer).toMatchObject({ games: ['match'], extras: [] });
    act(left, { type: 'play', game: 'match', match: { opponent: 'mind-reader', rounds: 2 } });
    expect(matchAt(left).rounds).toBe(30);
  });

  it('takes a pupil along at once between matches, and waits for one in mid-match', async () => {
    const { room, teacher, left, right, begin, first } = await classroom();
    play(type(left, 'Ada'), 10);
    play(type(right, 'Bo'), 6);
    const second = await begin(MYSTERY);
    expect(said(left)).toEqual(['A new lesson has started: Secret']);
    expect(left.view()).toMatchObject({ player: 'Ada', computer: { lesson: { name: 'Secret' } } });
    expect(right.view().computer.lesson.name).toBe('Fair');
    expect(teacher.register.view().strays).toEqual([{ name: 'PC-3', why: 'finishing' }]);

    play(right, 1);
    bringEveryone(teacher);
    await room.settle(2);
    for (const pupil of [left, right]) play(pupil, 2);
    await room.settle(2);
    expect(await tally(teacher, first)).toEqual(['Ada 10', 'Bo 7']);
    expect(await tally(teacher, second)).toEqual(['Ada 2', 'Bo 2']);
    expect(teacher.register.view().strays).toEqual([]);
  });

  it('lets a pupil who plays the old match out see its result first', async () => {
    const { room, left, begin } = await classroom();
    play(type(left, 'Ada'), 9);
    await begin(MYSTERY);
    play(left, 1);
    await room.settle(2);
    expect(matchAt(left).result).toBeDefined();
    await room.settle(5);
    expect(matchAt(left)).toMatchObject({ opponent: 'mystery', played: [] });
  });

  it('sends everybody to the welcome for another class, and can accept only its names', async () => {
    const { teacher, left, begin } = await classroom();
    type(left, 'Ada');
    await begin({ ...FAIR, classId: addClass(teacher, '8A', 'Di').id, listedOnly: true });
    expect(left.view()).toMatchObject({ screen: 'welcome', computer: { classNames: ['Di'] } });
    for (const name of ['Ada', 'Somebody', ''])
      expect(said(type(left, name))).toEqual([expect.stringContaining('not on the class list')]);
    expect(type(left, 'di').view().player).toBe('Di');
  });

  it('shows the welcome a class that arrives after it', async () => {
    const { room, teacher, left, begin } = await classroom();
    await begin({ classId: 'late' });
    let shown = left.view();
    left.onChange = () => (shown = left.view());
    saveClassList(teacher.notes, { id: 'late', name: '8A', pupils: [{ id: 'di', name: 'Di' }] });
    await room.settle(2);
    expect(shown.computer.classNames).toEqual(['Di']);
  });

  it('moves the player on the teacher’s own computer when the area closes', async () => {
    const { teacher, begin } = await classroom();
    type(teacher, 'Ada');
    await begin(MYSTERY);
    teacher.lock.close();
    teacher.afterCommand();
    expect(matchAt(teacher).opponent).toBe('mystery');
  });
});

describe('a pause', () => {
  async function paused() {
    const parts = await classroom();
    play(type(parts.left, 'Ada'), 3);
    parts.teacher.pause.pauseEveryone();
    await parts.room.settle(2);
    return parts;
  }

  it('takes no input, holds the idle timer, and goes on where it was', async () => {
    const { room, teacher, left } = await paused();
    const { game } = left.view();
    play(left, 1);
    await room.settle(2 * IDLE_SECONDS);
    expect(left.view()).toMatchObject({
      game,
      computer: { pausedMinutes: 8, countdown: undefined },
    });
    teacher.pause.resumeEveryone();
    await room.settle(30);
    expect(teacher.register.view().pausedMinutes).toBeUndefined();
    expect(left.view().game).toEqual(game);
    await room.settle(IDLE_SECONDS);
    expect(left.view().screen).toBe('welcome');
  });

  it('ends by itself when the teacher’s computer has gone, and writes once a minute till then', async () => {
    const { room, teacher, left } = await paused();
    teacher.close();
    let shown = left.view();
    left.onChange = () => (shown = left.view());
    room.calls.length = 0;
    await room.settle(9.5 * 60);
    expect(shown.computer.pausedMinutes).toBe(1);
    expect(room.calls.filter(({ operation }) => operation === 'write').length).toBeLessThanOrEqual(
      2 * 10,
    );
    await room.settle(35);
    expect(shown.computer.pausedMinutes).toBeUndefined();
  }, 30_000);

  it('is ended by a teacher whose computer has restarted', async () => {
    const { room, teacher, left } = await paused();
    teacher.close();
    const restarted = await room.join({}, teacher.launch.folder);
    expect([minutesAt(left), restarted.register.view().pausedMinutes]).toEqual([10, 10]);
    restarted.pause.resumeEveryone();
    await room.settle(2);
    expect(minutesAt(left)).toBeUndefined();
  });

  it('can be lifted on one computer, until the next', async () => {
    const { room, teacher, left, right } = await paused();
    left.pause.liftHere();
    await room.settle(70);
    expect([minutesAt(left), minutesAt(right)]).toEqual([undefined, 9]);
    expect(teacher.register.view().strays).toEqual([{ name: 'PC-2', why: 'notPaused' }]);
    teacher.pause.pauseEveryone();
    await room.settle(2);
    expect([minutesAt(left), minutesAt(right)]).toEqual([10, 10]);
  });

  it('takes no notice of the clock being set', async () => {
    const { room, left } = await paused();
    for (const date of ['2099-01-01', '2010-01-01']) {
      vi.spyOn(Date, 'now').mockReturnValue(Date.parse(date));
      await room.settle(2);
      expect(minutesAt(left)).toBe(10);
      vi.restoreAllMocks();
    }
  });

  it('that is forged gives way to the teacher, and can’t be longer than a real one', async () => {
    const { room, teacher, left } = await classroom();
    async function forge(serial, id, minutes) {
      const presence = {
        name: 'x',
        day: '2026-01-01',
        news: 0,
        notes: [],
        activity: { pauses: { id, minutes } },
      };
      writeFileSync(
        room.pathOf('present', `${'f'.repeat(16)}.${serial}.json`),
        JSON.stringify(presence),
      );
      await room.settle(2);
    }
    await forge(1, 'a'.repeat(16), 9_999);
    expect(minutesAt(left)).toBeUndefined();
    await forge(2, 'b'.repeat(16), 10);
    expect(minutesAt(left)).toBe(10);
    teacher.pause.resumeEveryone();
    await forge(3, 'b'.repeat(16), 10);
    expect(minutesAt(left)).toBeUndefined();
  });
});

describe('the register', () => {
  it('has each pupil’s progress and computer, and misses a computer that drops out', async () => {
    const { room, teacher, left, right } = await classroom();
    play(type(left, 'Ada'), 10);
    visit(left, 'Guest');
    play(type(right, 'Bo'), 6);
    await room.settle(2);
    expect(tilesAt(teacher)).toEqual([
      ['Ada', 10, 'PC-2'],
      ['Bo', 6, 'PC-3'],
      ['Cy', 0, undefined],
      ['Guest', 0, 'PC-2'],
    ]);
    right.close();
    await room.settle(160);
    expect(teacher.register.view().strays).toEqual([{ name: 'PC-3', why: 'gone' }]);
  });
});

it('the robot lesson counts three robots beaten and one built', async () => {
  const { room, teacher, left } = await classroom({ readyMade: 'robot' });
  const robot = {
    name: 'Paper',
    look: { face: 'tin', colour: 'blue' },
    rules: [{ play: 'paper' }],
  };
  const player = type(left, 'Ada').robots.add(robot);
  left.robots.watch({ player, opponent: 'rocky' }, 'ladder', () => 0);
  await room.settle(2);
  expect(teacher.register.view().pupils[0].progress).toEqual({ done: 2, of: 4 });
});

describe('a pupil’s match', () => {
  it('outlasts the idle timer and another pupil’s turn, and is one dot', async () => {
    const { room, teacher, left } = await classroom();
    const { game } = play(type(left, 'Ada'), 6).view();
    await room.settle(IDLE_SECONDS);
    play(type(left, 'Bo'), 2);
    expect(said(visit(left, 'Ada')).at(-1)).toBe('Your match goes on at round 7.');
    expect(left.view().game).toEqual(game);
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
    const dots = async () => (await resultsFor(left, { of: { scope: 'player' } }, NO_PAUSE)).dots;
    play(left, 1);
    expect(await dots()).toMatchObject({ rounds: 4, short: 1 });
    const { score } = matchAt(play(left, 3));
    expect((await dots()).columns[score.win].pupils).toBe(1);
  });

  it('is not kept for a pupil who has been deleted', async () => {
    const { left } = await classroom();
    visit(play(type(left, 'Guest'), 3), 'Bo');
    await erase(left, 'Guest');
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
    await room.settle(2);
    expect(said(type(right, 'Ada')).at(-1)).toContain('You have played your match');
    act(right, { type: 'play', game: 'match' });
    expect(right.view().screen).toBe('menu');
    expect(type(play(type(left, 'Bo'), 10), 'no').view().screen).toBe('menu');
  });
});

it('a mystery keeps its answer until the reveal, and counts each pupil’s latest guess', async () => {
  const { room, teacher, left, right } = await classroom(MYSTERY);
  play(type(left, 'Ada'), 10);
  play(type(right, 'Bo'), 10);
  for (const kind of ['fair', 'cycle']) act(left, { type: 'guess', kind });
  act(right, { type: 'guess', kind: 'copy' });
  await room.settle(2);
  teacher.lock.projector = queryForLesson(teacher);
  const seen = async () =>
    (await resultsFor(left, { of: { scope: 'all' } }, NO_PAUSE)).summary.rounds;
  const before = await projectionOf(teacher, NO_PAUSE);
  expect(before).toMatchObject({
    slides: ['shares', 'opponent', 'guesses', 'reveal'],
    ending: { guesses: { cycle: 1, copy: 1, fair: 0 }, answer: undefined },
  });
  expect(await seen()).toBe(10);

  await revealToClass(teacher, teacher.current.id);
  await room.settle(2);
  expect(said(left).at(-1)).toContain('Right!');
  expect(said(right).at(-1)).toContain('That is not the rule');
  act(right, { type: 'guess', kind: 'cycle' });
  await room.settle(2);
  expect(said(right).at(-1)).toContain('Right!');
  expect((await projectionOf(teacher, NO_PAUSE)).ending).toMatchObject({
    guesses: before.ending.guesses,
    answer: { kind: 'cycle' },
  });
  expect(await seen()).toBe(20);
});

describe('in the kiosk', () => {
  it('a typed name reaches other pupils only once the teacher allows it', async () => {
    const { room, teacher, left, right } = await classroom();
    play(type(left, 'Bo smells'), 1);
    play(type(right, 'Ada'), 1);
    await room.settle(2);
    const namesAt = async (app) => (await resultsOf(app)).pupils.map(({ name }) => name);
    expect(await namesAt(right)).toEqual(['Ada', 'Player 1']);
    for (const app of [left, teacher]) expect(await namesAt(app)).toEqual(['Ada', 'Bo smells']);
    expect(teacher.register.view().waitingNames).toMatchObject([{ name: 'Bo smells' }]);
    allowName(teacher.notes, typedPupilId('Bo smells'));
    await room.settle(2);
    expect(await namesAt(right)).toEqual(['Ada', 'Bo smells']);
  });

  it('a second “ana” is warned before reaching the first one’s robots', async () => {
    const { left } = await classroom({ readyMade: 'robot', classId: undefined });
    expect(type(left, 'Ana').view().screen).toBe('ladder');
    left.robots.add({ name: 'Mine', look: { face: 'tin', colour: 'blue' }, rules: [] });
    expect(visit(left, 'ana').view().screen).toBe('menu');
    expect(said(left).at(-1)).toContain('has already built a robot');
  });

  it('leaving a knockout that has been idle goes to the welcome', async () => {
    const { room, left } = await classroom({});
    act(type(left, 'Ada'), { type: 'go', place: 'knockout' });
    left.moveInKnockout({ type: 'draw', names: ['Ada', 'Bo'], winsNeeded: 1 });
    await room.settle(IDLE_SECONDS);
    expect(left.view().screen).toBe('knockout');
    act(left, { type: 'go', place: 'menu' });
    expect(left.view().screen).toBe('welcome');
  });
});
