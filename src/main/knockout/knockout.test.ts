import { afterEach, describe, expect, it, vi } from 'vitest';
import { emptyFolder, openApp, type } from '../app/testing';
import { seededRandom } from '../game/seeded';
import { drawEntrants } from '../game/knockout/bracket';
import { erase, rowsOf, textIn } from '../lessons/testing';

afterEach(() => vi.useRealTimers());

function atKnockout(folder = emptyFolder(), launch = {}) {
  const app = openApp(folder, { game: undefined, ...launch });
  if (app.lock.needsPin) app.lock.setPin('2468');
  type(app, 'Host').act(app.view().turn, { type: 'go', place: 'knockout' });
  const move = (type, rest = {}) => app.moveInKnockout({ type, ...rest });
  const pick = (side, shape) => move('pick', { side, shape, rounds: app.view().knockout.rounds });
  const round = (left, right) => (pick('opponent', right), pick('player', left));
  return { app, move, pick, round, board: () => app.view().knockout };
}

describe('the draw', () => {
  it('has everyone once, for 2 to 64, with byes apart and spread over the halves', () => {
    for (let count = 2; count <= 64; count += 1) {
      const draw = drawEntrants(count, seededRandom(count));
      const byes = (slots) => slots.filter((entrant) => entrant === null).length;
      expect(draw.filter((entrant) => entrant !== null).sort((a, b) => a - b)).toEqual([
        ...Array(count).keys(),
      ]);
      expect(byes(draw.filter((_, slot) => slot % 2 === 0))).toBe(0);
      expect(Math.abs(2 * byes(draw.slice(0, draw.length / 2)) - byes(draw))).toBeLessThanOrEqual(
        1,
      );
    }
  });

  it('gives everyone the same chance of a bye', () => {
    const random = seededRandom(1);
    const byes = [0, 0, 0, 0, 0];
    for (let run = 0; run < 50_000; run += 1) {
      drawEntrants(5, random).forEach(
        (entrant, slot, draw) => entrant === null && (byes[draw[slot - 1]] += 1),
      );
    }
    for (const count of byes) expect(Math.abs(count / 50_000 - 3 / 5)).toBeLessThan(0.01);
  });
});

it.each([2, 3, 11, 64])(
  '%i pupils play one tie fewer than that, and one is champion',
  async (count) => {
    const { app, move, round, board } = atKnockout();
    move('draw', { names: Array.from({ length: count }, (_, n) => `P${n}`), winsNeeded: 1 });
    while (board().tie) {
      move('play');
      round('rock', 'paper');
      move('bracket');
    }
    const losers = (await rowsOf(app)).map(({ player }) => player);
    expect(new Set([...losers, board().names[board().stages.at(-1)[0].entrant]]).size).toBe(count);
    expect(losers).toHaveLength(count - 1);
  },
);

it('a first pick is hidden and may be changed, and draws do not count toward the wins', async () => {
  const { app, move, pick, round } = atKnockout();
  move('draw', { names: ['Sam', 'Sam'], winsNeeded: 2 });
  move('play');
  pick('player', 'rock');
  pick('player', 'scissors');
  expect(JSON.stringify(app.view())).not.toContain('scissors');
  pick('opponent', 'paper');
  round('rock', 'rock');
  expect(app.view().game.match).toMatchObject({ score: { win: 1, draw: 1 }, result: undefined });
  round('rock', 'scissors');
  round('rock', 'scissors');
  expect(app.view().game.match.result).toBe('win');
  expect((await rowsOf(app)).map((row) => row.match_round + row.outcome)).toEqual([
    '1win',
    '2draw',
    '3win',
  ]);
});

it('outlives a restart in mid-tie, passes over the absent, and undoes the last result', async () => {
  const folder = emptyFolder();
  const before = atKnockout(folder);
  before.move('draw', { names: ['A', 'B', 'C', 'D'], winsNeeded: 2 });
  before.move('absent', { side: 'player' });
  before.move('play');
  before.round('rock', 'paper');

  const { app, move, round, board } = atKnockout(folder);
  expect(board()).toEqual(before.board());
  move('play');
  round('rock', 'paper');
  move('bracket');
  expect(new Set((await rowsOf(app)).map(({ match }) => match)).size).toBe(1);
  expect(board().stages[0].map(({ state }) => state)).toEqual([
    'absent',
    undefined,
    'out',
    undefined,
  ]);
  move('undo');
  expect([board().tie, board().stages[1][1]]).toEqual([{ stage: 0, pair: 1 }, {}]);
});

it('is played again by the same players, but only once it has a champion', () => {
  const { move, round, board } = atKnockout();
  move('draw', { names: ['A', 'B'], winsNeeded: 2 });
  move('play');
  round('rock', 'paper');
  move('again');
  expect(board().rounds).toBe(1);
  move('play');
  round('rock', 'paper');
  move('again');
  expect(board()).toMatchObject({ names: ['A', 'B'], winsNeeded: 2, rounds: 0, tie: { stage: 0 } });
});

it('with names off, its entrants stay four pupils through a restart', async () => {
  const [folder, launch] = [emptyFolder(), { config: { storeNames: false } }];
  const playOne = ({ move, round }) => (move('play'), round('rock', 'paper'));
  const before = atKnockout(folder, launch);
  before.move('draw', { names: ['A', 'B', 'C', 'D'], winsNeeded: 1 });
  playOne(before);
  const after = atKnockout(folder, launch);
  playOne(after);
  playOne(after);
  expect((await rowsOf(after.app, { sheet: 'pupils' })).map(({ rounds }) => rounds).sort()).toEqual(
    ['1', '1', '2', '2'],
  );
});

it('that was ended or replaced can be brought back, after a restart too', () => {
  const before = atKnockout();
  before.move('draw', { names: ['A', 'B', 'C'], winsNeeded: 2 });
  before.move('play');
  before.round('rock', 'paper');
  before.move('end');
  before.move('draw', { names: ['X', 'Y'], winsNeeded: 1 });
  const { move, board } = atKnockout(before.app.launch.folder);
  move('restore');
  expect(board()).toMatchObject({ names: ['A', 'B', 'C'], rounds: 1 });
  move('restore');
  expect(board().names).toEqual(['X', 'Y']);
});

it('that is the teacher’s takes the PIN in the kiosk, for all but playing', () => {
  const types = ['play', 'pick', 'bracket', 'absent', 'undo', 'again', 'end', 'restore', 'lock'];
  const guardedAt = ({ app }) => types.filter((type) => app.knockout.takesPin({ type }));
  const pupils = atKnockout(emptyFolder(), { kiosk: true });
  pupils.move('draw', { names: ['A', 'B'], winsNeeded: 1 });
  expect(guardedAt(pupils)).toEqual(['lock']);
  pupils.move('lock');
  expect(guardedAt(pupils)).toEqual(types.slice(3));

  const teachers = atKnockout();
  teachers.move('draw', { names: ['A', 'B'], winsNeeded: 1 });
  expect(guardedAt(teachers)).toEqual([]);
  expect(guardedAt(atKnockout(teachers.app.launch.folder, { kiosk: true }))).toEqual(
    types.slice(3),
  );
});

it('is left up by the idle timer', () => {
  vi.useFakeTimers();
  const { app, move } = atKnockout(emptyFolder(), { kiosk: true });
  move('draw', { names: ['A', 'B'], winsNeeded: 1 });
  app.noteLife();
  vi.advanceTimersByTime(95_000);
  expect(app.view().computer.countdown).toBeUndefined();
  vi.advanceTimersByTime(600_000);
  expect(app.view().screen).toBe('knockout');
});

it('keeps no name that is erased, or that is not to be stored', () => {
  const { app, move, board } = atKnockout();
  move('draw', { names: ['Zelda', 'Yann'], winsNeeded: 1 });
  erase(app, 'Zelda');
  expect(board().names).toEqual(['Player 1', 'Yann']);
  expect(textIn(app.launch.folder)).not.toContain('Zelda');
  app.changeSettings({ storeNames: false });
  expect(app.store.all('entrant')).toEqual([]);
  move('end');
  move('draw', { names: ['Xavier', 'Wanda'], winsNeeded: 1 });
  expect(board().names).toEqual(['Xavier', 'Wanda']);
  expect(textIn(app.launch.folder)).not.toMatch(/Xavier|Wanda/);
});

it('takes no move when the teacher has switched it off', () => {
  const { app, move } = atKnockout(emptyFolder(), { config: { extras: [] } });
  move('draw', { names: ['A', 'B'], winsNeeded: 1 });
  expect([app.view().screen, app.store.all('knockout')]).toEqual(['menu', []]);
});
