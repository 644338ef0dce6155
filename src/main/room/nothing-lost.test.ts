// What really happens to a school's computers and its share, and what must survive it.
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { act, kill, openApp, type } from '../app/testing';
import { classroom, FAIR, KIOSK, matchAt, MYSTERY, play, registerAt } from '../kiosk/testing';
import { addClass, backupOf, dropLesson, erase, importInto, said, tally } from '../lessons/testing';
import { saveClassEdit } from '../pupils/class-editing';
import { RobotStore } from '../robots/store';
import { Store } from '../store/store';
import { copyOf, DAY_MS, openRoom, skippedAt } from './testing';

const guests = (count) =>
  Array.from({ length: count }, (_, place) => `Guest ${place}`).map((id) => ({
    kind: 'guest',
    id,
    pupil: id,
    value: { name: id },
  }));

it('a copy of a data folder takes nothing away when it is started', async () => {
  const { room, teacher, left } = await classroom();
  play(type(left, 'Ada'), 2);
  await room.settle(2);
  const copy = copyOf(left.launch.folder);
  play(left, 6);
  await room.settle(2);
  await room.quit(left);
  play(type(await room.startAgain(left, copy), 'Bo'), 1);
  await room.settle();
  await room.quit(teacher);
  expect(await tally(await room.teacher())).toEqual(['Ada 8', 'Bo 1']);
});

it.each(['at once', 'while the share is away'])(
  'two teachers who edit one class %s keep each other’s changes',
  async (when) => {
    const { room, teacher, left } = await classroom();
    const colleague = await room.teacher();
    const [opened] = teacher.pupils.directory.classes;
    const [ada, bo, cy] = opened.pupils;
    const save = (app, change) => saveClassEdit(app, { ...opened, opened, removed: [], ...change });
    colleague.link.isCutOff = when !== 'at once';
    save(teacher, { name: '8B', pupils: [{ ...ada, name: 'Adah' }, bo, cy, { name: 'Di' }] });
    await room.settle();
    save(colleague, { pupils: [ada, { ...bo, name: 'Boh' }, { name: 'Ed' }], removed: [cy.id] });
    colleague.link.isCutOff = false;
    await room.settle();
    for (const app of [teacher, colleague, left]) {
      const [{ name, pupils }] = app.pupils.directory.classes;
      expect([name, ...pupils.map(({ name }) => name).sort()].join()).toBe('8B,Adah,Boh,Di,Ed');
    }
  },
);

it.each([
  ['the trial round’s lesson', (app) => dropLesson(app, app.current.id)],
  ['“Sam”', (app) => erase(app, 'Sam')],
])('with no share, deleting %s spares what the class plays later', async (_, remove) => {
  const room = openRoom();
  const teacher = type(openApp(), 'Sam', '1');
  await room.settle(1);
  remove(teacher);
  await room.settle(1);
  const pupil = type(openApp(), 'Sam', '1', '2');
  expect(await importInto(teacher, await backupOf(pupil))).toContain('2 new rounds');
  expect(await tally(teacher)).toEqual(['Sam 2']);
});

it('a full disk still sends its rounds and stars, says so, and saves them later', async () => {
  const { room, teacher, left } = await classroom();
  const retry = vi.spyOn(left.store.database, 'retry').mockImplementation(() => {});
  left.store.database.get('PRAGMA max_page_count = 1');
  left.store.write(...guests(100).map((guest) => ({ ...guest, kind: 'entrant' })));
  play(type(left, 'Ada'), 3);
  const [ada] = left.players.listed;
  new RobotStore(left).addWin(ada.pupil, 'rocky', 'hand');
  await room.settle();
  expect(teacher.store.all('star')).toHaveLength(1);
  expect(registerAt(teacher).pupils[0]).toMatchObject({ name: 'Ada', progress: { done: 3 } });
  expect(registerAt(teacher).strays).toEqual([{ name: 'PC-2', why: 'notSaving' }]);
  expect(left.room.status).toMatchObject({ behind: true, problem: { id: 'lessons.notSaving' } });
  expect(left.store.database.hasUnsavedWrites).toBe(true);

  retry.mockRestore();
  await room.settle();
  expect(registerAt(teacher).strays).toEqual([]);
  await room.quit(left);
  const saved = new Store(left.launch.folder);
  expect([saved.all('round').length, saved.all('star').length]).toEqual([3, 1]);
  saved.database.close();
});

it('loaded robots all arrive at once, however much the room has stored', async () => {
  const { room, teacher, left } = await classroom();
  teacher.store.write(...guests(2_000));
  await room.settle();
  teacher.robots.addLoaded(Array.from({ length: 20 }, (_, n) => ({ name: `R${n}`, rules: [] })));
  await room.settle(2);
  expect(left.store.all('robot')).toHaveLength(20);
});

describe('a sync program', () => {
  /** Ada's rounds are in the folder, and no teacher's computer has read them. */
  async function unreadRounds() {
    const { room, teacher, left, right } = await classroom();
    for (const app of [teacher, right]) await room.quit(app);
    play(type(left, 'Ada'), 2);
    await room.quit(left);
    return { room, teacher };
  }

  it.each([
    [['live'], ['live (1)']],
    [['live'], ['Live_conflict-20270112']],
    [[], ['..', 'roshambo-room (1)']],
  ])('hides nothing by making %j into %j', async (from, to) => {
    const { room, teacher } = await unreadRounds();
    renameSync(room.pathOf(...from), room.pathOf(...to));
    expect(await tally(await room.startAgain(teacher))).toEqual(['Ada 2']);
  });

  it('doubles nothing with its conflict copies', async () => {
    const { room, teacher } = await unreadRounds();
    for (const path of room.logs()) cpSync(path, path.replace('.log', ' (conflicted copy).log'));
    expect(await tally(await room.startAgain(teacher))).toEqual(['Ada 2']);
  });

  it.each(['.NAME.icloud', 'NAME.nextcloud'])('is waited for while it shows %s', async (form) => {
    const { room, teacher } = await unreadRounds();
    const files = room.logs('live').map((path) => ({
      path,
      bytes: readFileSync(path),
      placeholder: join(dirname(path), form.replace('NAME', basename(path))),
    }));
    for (const { path, placeholder } of files) {
      rmSync(path);
      writeFileSync(placeholder, ' ');
    }
    const again = await room.startAgain(teacher);
    expect(again.room.status.behind).toBe(true);
    expect(skippedAt(again)).toContain('has not been downloaded');

    for (const { path, bytes, placeholder } of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
      rmSync(placeholder);
    }
    await room.settle(15);
    expect(await tally(again)).toEqual(['Ada 2']);
    expect(again.room.status).toMatchObject({ behind: false, skipped: [] });
  });
});

it('an earlier day’s mystery can be revealed, on a new laptop too', async () => {
  const { room, teacher, left, right, first } = await classroom(MYSTERY);
  play(type(left, 'Ada'), 3);
  await room.settle(2);
  const rule = inEnglish(teacher.teaching.reveal(first));
  expect(rule).toMatch(/in turn|cycle|then/);
  for (const app of [teacher, left, right]) await room.quit(app);
  room.skip(DAY_MS);
  expect(inEnglish((await room.teacher()).teaching.reveal(first))).toBe(rule);
});

it('an open teacher’s area is told when a class arrives', async () => {
  const { room, teacher } = await classroom();
  const laptop = await room.teacher();
  const seen = [];
  laptop.on('stored', () => seen.push(laptop.pupils.directory.classes.length));
  addClass(teacher, '8A', 'Di');
  await room.settle(2);
  expect(seen.at(-1)).toBe(2);
});

it('an open teacher’s area is told when the share hangs', async () => {
  const { room, teacher } = await classroom();
  const seen = [];
  teacher.on('stored', () => seen.push(teacher.room.status.problem?.id));
  room.frozen = new Promise(() => {});
  await room.settle(7);
  expect(seen.at(-1)).toBe('folder.silent');
});

it('a read that fails once is tried again at the next poll', async () => {
  const { room, teacher, left } = await classroom();
  teacher.link.onCall = ({ operation }) => operation === 'read' && { id: 'cause.noAnswer' };
  play(type(left, 'Ada'), 1);
  await room.settle(0.6);
  teacher.link.onCall = undefined;
  await room.settle(0.6);
  expect(await tally(teacher)).toEqual(['Ada 1']);
});

it('on a slow share, the computers that are being watched don’t crowd a new one out', async () => {
  const { room, teacher } = await classroom();
  teacher.link.onCall = () => void room.skip(150);
  play(type(await room.pupil(KIOSK), 'Cy'), 1);
  await room.settle(3);
  expect(await tally(teacher)).toEqual(['Cy 1']);
});

it('only listed names are accepted from the first moment after a restart', async () => {
  const { room, left } = await classroom({ ...FAIR, listedOnly: true });
  kill(left);
  const again = openApp(left.launch.folder, KIOSK);
  expect(type(again, 'Stranger').view().screen).toBe('welcome');
  await room.settle(1);
  expect(type(again, 'Ada').view().screen).toBe('game');
});

it.each(['another computer', 'the same one, restarted'])(
  'a match that a crash cut at 6 of 10 goes on at %s',
  async (where) => {
    const { room, teacher, left, right } = await classroom({ ...FAIR, oneMatch: true });
    const before = matchAt(play(type(left, 'Ada'), 6));
    await room.settle(1);
    kill(left);
    await room.settle(5);
    const next = where === 'another computer' ? right : await room.startAgain(left);
    expect(said(type(next, 'Ada')).at(-1)).toBe('Your match goes on at round 7.');
    expect(matchAt(next)).toMatchObject({ played: before.played, score: before.score });
    expect(matchAt(play(next, 4)).result).toBeDefined();
    act(next, { type: 'go', place: 'menu' });
    expect(act(next, { type: 'play', game: 'match' }).view().screen).toBe('menu');
    await room.settle(2);
    expect(await tally(teacher)).toEqual(['Ada 10']);
    expect(teacher.store.all('side')).toHaveLength(1);
  },
);
