import { afterEach, describe, expect, it, vi } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, FIXTURE_LESSON, openApp, type, versionOneFolder } from '../app/testing';
import { scripted } from '../game/testing';
import { redrawMystery, renameLesson, revealMystery } from './teaching';
import {
  appWith,
  dropLesson,
  lessonsOf,
  pathsIn,
  read,
  refusalOf,
  rowsOf,
  ruleOf,
  start,
  tally,
  textIn,
  visit,
} from './testing';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const MYSTERY = { game: 'match', opponent: 'mystery', rounds: 2 };

it('has a round on the disk by the time the action returns', () => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  const app = type(openApp(emptyFolder(), { seed: 1 }), 'Matt', '1');
  const [header, round] = textIn(app.store.folder).trim().split('\n');
  const { round: shown, opened } = app.view().game;
  expect(JSON.parse(header)).toEqual({
    format: 'roshambo-lesson',
    version: 2,
    lesson: app.current.id,
  });
  expect(JSON.parse(round)).toEqual({
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    player: 'Matt',
    game: 'numbers',
    opponent: 'fair',
    match: expect.stringMatching(/^m[\da-f]{16}-\d+$/),
    matchRound: 1,
    seed: 1,
    offset: 330,
    playerShape: 'rock',
    opponentShape: shown.hands.opponent,
    outcome: shown.outcome,
    seeded: true,
    proof: opened.proof,
  });
});

it('numbers the rounds of each match from 1, and a replayed tie stays in its match', async () => {
  const app = type(openApp(emptyFolder(), { game: 'classic', seed: 1 }), 'Al', 'r', 'p', 'y', 'r');
  const rows = await rowsOf(app);
  expect(rows.map((row) => row.match_round)).toEqual(['1', '2', '1']);
  expect(new Set(rows.map((row) => row.match)).size).toBe(2);
});

describe.each([
  // The last minute of a day, then the first of the next; the clocks change that night in two.
  ['Pacific/Honolulu', '2026-03-03T09:59Z', '2026-03-02', '2026-03-03'],
  ['Pacific/Kiritimati', '2026-03-02T09:59Z', '2026-03-02', '2026-03-03'],
  ['America/New_York', '2026-03-09T03:59Z', '2026-03-08', '2026-03-09'],
  ['Europe/Berlin', '2026-10-25T22:59Z', '2026-10-25', '2026-10-26'],
])('in %s', (zone, lastMinute, day, next) => {
  it('a lesson ends with its local day, but not in mid-match', async () => {
    vi.stubEnv('TZ', zone);
    vi.useFakeTimers({ now: new Date(lastMinute) });
    const app = openApp();
    start(app, { label: '7B' });
    type(app, 'Eve', '1');
    vi.advanceTimersByTime(60_000);
    visit(type(app, '1'), 'Tim', '1');

    // The rows must not depend on the zone of the computer that exports them.
    vi.stubEnv('TZ', 'UTC');
    expect((await rowsOf(app)).map((row) => [row.lesson, row.local_date, row.local_time])).toEqual([
      ['7B', day, '23:59:00'],
      ['7B', next, '00:00:00'],
      [`Lesson ${next}`, next, '00:00:00'],
    ]);
  });
});

describe('lessons', () => {
  it('one chosen in version 1 ends with the day on which it is first opened', () => {
    vi.useFakeTimers({ now: new Date(2026, 5, 1, 12) });
    const folder = versionOneFolder();
    expect(openApp(folder).current.id).toBe(FIXTURE_LESSON);
    vi.setSystemTime(new Date(2026, 5, 2, 12));
    expect(openApp(folder).current.id).toBe('2026-06-02');
  });

  it('can be started, renamed and deleted', async () => {
    const app = type(openApp(), 'Eve', '1');
    const first = app.current.id;
    start(app, { label: ' 8A ' });
    await renameLesson(app, first, '7B');
    visit(app, 'Tim', '1', '1');
    expect(await lessonsOf(openApp(app.launch.folder))).toMatchObject([
      { label: '8A', rounds: 2, current: true },
      { label: '7B', rounds: 1, current: false },
    ]);
    await dropLesson(app, app.current.id);
    expect(await lessonsOf(app)).toMatchObject([{ label: '7B', rounds: 1, current: true }]);
    expect(textIn(app.store.folder)).not.toMatch(/Tim|8A/);

    await dropLesson(app, first);
    expect(await tally(type(app, '1'))).toEqual(['Tim 1']);
  });

  it('an id that was never listed is refused', async () => {
    expect(await refusalOf(dropLesson(openApp(), '../other'))).toContain('no longer exists');
  });

  it('the mystery rule holds across restarts until another is declared', () => {
    const folder = emptyFolder();
    const rule = ruleOf(openApp(folder, { seed: 1 }));
    const app = openApp(folder, { seed: 2 });
    expect(ruleOf(app)).toEqual(rule);
    redrawMystery(app, scripted(3, 0));
    expect(ruleOf(openApp(folder))).toEqual({ kind: 'cycle', favourite: 'rock' });
  });

  it('the list reads only as many as it shows', async () => {
    const days = ['2026-01-01', '2026-01-02', '2026-01-03'];
    const app = appWith(
      Object.fromEntries(
        days.map((day) => [`${day}.0123456789abcdef.jsonl`, `{"rev":1,"label":"${day}"}`]),
      ),
    );
    const read = vi.spyOn(app.store, 'read');
    expect((await lessonsOf(app, 2)).map(({ label }) => label)).toEqual([undefined, days[2]]);
    expect(read.mock.calls).toEqual([[expect.stringContaining(days[2])]]);
  });

  it('building a view writes nothing, on a new day too', () => {
    vi.useFakeTimers({ now: new Date(2026, 5, 1, 12) });
    const app = openApp(versionOneFolder());
    const before = textIn(app.launch.folder);
    app.view();
    vi.setSystemTime(new Date(2026, 5, 2, 12));
    app.view();
    expect(textIn(app.launch.folder)).toBe(before);
  });

  it('only a rule that was played is revealed, on the next day too', async () => {
    vi.useFakeTimers({ now: new Date(2026, 5, 1, 12) });
    const app = openApp();
    const reveal = async (id) => inEnglish(await revealMystery(app, id));
    start(app, { label: '', ...MYSTERY, mystery: 'copy' });
    const current = app.current.id;
    expect(await reveal(current)).toContain('Nobody has played');
    type(app, 'Eve', 'r');
    vi.setSystemTime(new Date(2026, 5, 2, 12));
    expect(await reveal(app.current.id)).toContain('Nobody has played');
    expect(await reveal(current)).toBe('It copies your last move.');
  });
});

it('a long day goes on in a new file, and is still one match', async () => {
  const app = type(openApp(), 'Ada', ...'1'.repeat(200));
  expect(pathsIn(app.store.folder)).toHaveLength(2);
  expect((await read(app)).matches).toMatchObject([{ whole: true, rounds: { length: 200 } }]);
});
