import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { emptyFolder, type, versionOneFolder } from '../app/testing';
import {
  addClass,
  csvOf,
  erase,
  pathsIn,
  put,
  read,
  ruleOf,
  start,
  tally,
  textIn,
  visit,
  warningsOf,
  withClass,
} from '../lessons/testing';
import { localDay } from '../platform/local-time';
import { agreedDay } from './agreed-day';
import { answerErasures, openRoom, roomOfTwo, skippedAt } from './testing';

const copyWith = (room, text) =>
  room.copies().find((path) => readFileSync(path, 'utf8').includes(text));

it('with no teacher, the day is one lesson with one mystery rule', async () => {
  const { room, first, second } = await roomOfTwo();
  const others = [
    await room.join({ seed: 1 }),
    await room.join({ seed: 2 }),
    await room.join({ seed: 3 }),
  ];
  expect(await tally(second, first.current.id)).toEqual(['Ada 2', 'Bo 1']);
  expect(await csvOf(first)).toBe(await csvOf(second));
  for (const app of others) expect(ruleOf(app)).toEqual(ruleOf(first));
  expect(others[2].classFolder.status).toMatchObject({ computers: 5, behind: false });
});

it('a started lesson is joined at the next welcome, with its class, game and rule', async () => {
  const { room, first, second } = await roomOfTwo();
  const [teacher, waiting] = [await room.join(), await room.join()];
  await room.settle(120);
  const { id: classId } = addClass(teacher, '7B', 'Cy', 'Di');
  start(teacher, {
    label: '7B',
    classId,
    game: 'match',
    opponent: 'mystery',
    rounds: 3,
    mystery: 'cycle',
  });
  await room.settle(1);
  expect(waiting.view().computer.classNames).toEqual(['Cy', 'Di']);

  visit(second, 'c', 'r');
  await room.settle(1);
  expect(second.view().game.match).toMatchObject({ opponent: 'mystery', rounds: 3 });
  expect((await read(teacher, teacher.current.id)).matches).toMatchObject([
    { pupil: { name: 'Cy' }, mystery: { kind: 'cycle' } },
  ]);

  // The lesson that was started later wins, though no clock says so.
  start(first, { label: 'Next' });
  await room.settle();
  expect(waiting.current.value.facts.label).toBe('Next');
});

it('a share that is gone is never made again, and is caught up with when it is back', async () => {
  const { room, first, second } = await roomOfTwo();
  const away = join(emptyFolder(), 'away');
  renameSync(room.classFolder, away);
  type(first, '1');
  await room.settle();
  expect(existsSync(room.classFolder)).toBe(false);
  expect(first.classFolder.status).toMatchObject({ behind: true, problem: { id: 'cannotRead' } });
  expect(await tally(second)).toEqual(['Ada 2', 'Bo 1']);

  renameSync(away, room.classFolder);
  await room.settle();
  expect(await tally(second)).toEqual(['Ada 3', 'Bo 1']);
  expect(first.classFolder.status.behind).toBe(false);
});

it('a share that hangs leaves today’s results at hand, and says that others may be missing', async () => {
  const { room, first, second } = await roomOfTwo();
  let thaw;
  room.frozen = new Promise((resolve) => (thaw = resolve));
  type(first, '1');
  await room.settle(7);
  expect(second.classFolder.status).toMatchObject({
    computers: 0,
    problem: { id: 'folder.silent' },
  });
  expect([await tally(second), await warningsOf(second)]).toEqual([
    ['Ada 2', 'Bo 1'],
    [expect.stringContaining('may be missing')],
  ]);
  thaw();
  await room.settle(10);
  expect(await tally(second)).toEqual(['Ada 3', 'Bo 1']);
});

it('the empty folder that an unmounted drive leaves is not written to', async () => {
  const [room, folder] = [openRoom(), emptyFolder()];
  writeFileSync(join(folder, 'state.json'), JSON.stringify({ mountedFolder: room.classFolder }));
  const app = type(await room.join({}, folder), 'Al', '1');
  await room.settle();
  expect([pathsIn(room.classFolder), app.classFolder.status.problem.id]).toEqual([
    [],
    'folder.gone',
  ]);
});

it.each([[[]], [['lessons']]])(
  'earlier lessons are copied too, once, and again if the folder loses %j',
  async (parts) => {
    const room = openRoom();
    const [old, reader] = [await room.join({}, versionOneFolder()), await room.join()];
    await room.join({}, versionOneFolder());
    rmSync(room.pathOf(...parts), { recursive: true });
    await room.settle();
    expect(room.copies()).toHaveLength(1);
    expect(await csvOf(reader)).toBe(await csvOf(old));
  },
);

it('half-written lines wait, and conflict copies count once', async () => {
  const { room, first, second } = await roomOfTwo();
  const original = copyWith(room, 'Ada');
  const whole = readFileSync(original, 'utf8');
  first.close();
  const path = put(join(dirname(original), 'x (conflicted copy 2026).jsonl'), whole.slice(0, -30));
  await room.settle();
  expect([await tally(second), skippedAt(second)]).toEqual([['Ada 2', 'Bo 1'], '']);
  rmSync(original);
  await room.settle();
  expect(await tally(second)).toEqual(['Ada 1', 'Bo 1']);
  appendFileSync(path, whole.slice(-30));
  await room.settle();
  expect(await tally(second)).toEqual(['Ada 2', 'Bo 1']);
});

it('a copy that was changed is put right, though its length is the same', async () => {
  const { room, second } = await roomOfTwo();
  const path = copyWith(room, 'Ada');
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('Ada', 'Eve'));
  // Or all three writes could fall within one tick of the disk's clock.
  utimesSync(path, 1, 1);
  await room.settle(6);
  expect(await tally(second)).toEqual(['Ada 2', 'Bo 1']);
});

it('with names off, no name or class list stays in the folder, whatever its length', async () => {
  const room = openRoom();
  const app = type(await room.join({}, versionOneFolder()), 'Zelda', '1');
  withClass(app, '7B', 'Ada', 'Yann');
  visit(app, 'Ada', '1');
  await room.settle();
  expect(textIn(room.classFolder)).toMatch(/Yann/);
  app.changeSettings({ storeNames: false });
  visit(app, 'Xena', '1');
  await room.settle();
  expect(textIn(room.classFolder)).not.toMatch(/\b(Zelda|Ada|Yann|Xena|Matt)\b|Zoë/i);
  expect((await read(app)).matches.flatMap(({ rounds }) => rounds)).toHaveLength(9);
});

it('a computer on the last release, which announces nothing, is counted and followed', async () => {
  const { room, first, second } = await roomOfTwo();
  const copy = readFileSync(copyWith(room, 'Ada'), 'utf8');
  put(room.pathOf('present', `0123456789abcdef.${localDay()}`), '');
  put(
    room.pathOf('lessons', first.current.id, 'old.jsonl'),
    copy.replaceAll('Ada', 'Cy').replaceAll('"match":"m', '"match":"mm'),
  );
  await room.settle(1);
  expect([await tally(second), second.classFolder.status.computers]).toEqual([
    ['Ada 2', 'Bo 1', 'Cy 2'],
    3,
  ]);
});

describe('growth', () => {
  it('an idle computer lists one small folder, and writes once a minute', async () => {
    const room = openRoom();
    for (let day = 0; day < 300; day += 1)
      put(room.pathOf('lessons', `2026-01-01-${day}`, 'a.jsonl'), '{"rev":1}');
    for (let id = 0; id < 1_300; id += 1)
      put(
        room.pathOf('notes', `${id}.json`),
        JSON.stringify({
          format: 'roshambo-note',
          version: 1,
          kind: 'ladder',
          id: `${id}`,
          rev: 1,
          value: null,
        }),
      );
    await room.join();
    room.calls.length = 0;
    await room.settle(60);
    const count = (operation, end = '') =>
      room.calls.filter((call) => call.operation === operation && `${call.args[0]}`.endsWith(end))
        .length;
    expect([
      count('write'),
      count('list', 'notes'),
      count('readNotes'),
      count('readLessonFiles'),
    ]).toEqual([1, 0, 0, 0]);
    expect(count('findLessons')).toBeLessThanOrEqual(4);
  });

  it('a newcomer joins the lesson and its class before it has read the years of notes', async () => {
    const room = openRoom();
    withClass(await room.join(), '7B', 'Cy');
    await room.settle();
    room.calls.length = 0;
    await room.join();
    const first = (operation, end = '') =>
      room.calls.findIndex(
        (call) => call.operation === operation && `${call.args[0]}`.endsWith(end),
      );
    expect(first('readNotes')).toBeLessThan(first('list', 'notes'));
    expect(first('readLessonFiles')).toBeLessThan(first('list', 'notes'));
  });

  it('wiped computers and accepted erasures add no notes', async () => {
    const { room, first, second } = await roomOfTwo();
    await erase(second, 'Ada');
    await room.settle();
    const notes = readdirSync(room.pathOf('notes'));
    await answerErasures(first, true);
    for (let wiped = 0; wiped < 3; wiped += 1) await room.join();
    expect(readdirSync(room.pathOf('notes'))).toEqual(notes);
  });

  it('a computer that starts again is counted once', async () => {
    const { room, first, second } = await roomOfTwo();
    first.close();
    await room.join({}, first.launch.folder);
    expect(second.classFolder.status.computers).toBe(2);
  });

  it('a note that can’t be read for minutes counts as soon as it can', async () => {
    const room = openRoom();
    const teacher = withClass(await room.join(), '7B', 'Cy');
    await room.settle();
    teacher.close();
    const path = pathsIn(room.pathOf('notes')).find((path) =>
      readFileSync(path, 'utf8').includes('Cy'),
    );
    const text = readFileSync(path);
    writeFileSync(path, '');
    const pupil = await room.join();
    await room.settle(300);
    expect(skippedAt(pupil)).toContain(path);
    writeFileSync(path, text);
    await room.settle(6);
    expect([pupil.view().computer.classNames, skippedAt(pupil)]).toEqual([['Cy'], '']);
  });
});

describe('clocks', () => {
  const presenceOf = (room, id, info) =>
    put(
      room.pathOf('present', `${id.repeat(16)}.1.json`),
      JSON.stringify({ name: id, news: 0, notes: [], ...info }),
    );

  it('the room’s date is the commonest that can be right, and of equals the earliest', () => {
    expect(agreedDay(['2031-01-01', '2026-05-05', '2009-01-01', '2031-01-01'])).toBe('2031-01-01');
    expect(agreedDay(['2009-01-01', '2009-01-01', '2026-05-05'])).toBe('2026-05-05');
    expect(agreedDay(['2099-01-01', '2026-05-05'])).toBe('2026-05-05');
  });

  it.each([2009, 2099])(
    'a computer whose clock says %i joins the teacher’s lesson, and the teacher stays in it',
    async (year) => {
      const room = openRoom(emptyFolder(), new Date(2027, 5, 1, 12));
      const teacher = await room.join();
      start(teacher, { label: '7B' });
      await room.settle();
      const { id } = teacher.current;
      vi.setSystemTime(new Date(year, 0, 1, 12));
      const late = await room.join();
      expect([late.current.id, teacher.current.update().id]).toEqual([id, id]);
    },
  );

  it('a started lesson holds against any number of wrong clocks, after its teacher has gone too', async () => {
    const room = openRoom();
    const [teacher, pupil] = [await room.join(), await room.join()];
    start(teacher, { label: '7B' });
    await room.settle();
    for (const id of 'abc') presenceOf(room, id, { day: '2099-01-01' });
    await room.settle();
    expect([teacher, pupil].map((app) => app.current.update().facts.label)).toEqual(['7B', '7B']);
    teacher.close();
    await room.settle(200);
    presenceOf(room, 'd', { day: '2099-01-01' });
    await room.settle();
    expect(pupil.current.update().facts.label).toBe('7B');
  });

  it('a file server’s clock changes no date', async () => {
    // The files get the real time, which is years behind these computers'.
    const room = openRoom(emptyFolder(), new Date(2045, 5, 1, 12));
    const teacher = await room.join();
    const pupil = await room.join();
    start(teacher, { label: '7B' });
    await room.settle(120);
    expect([teacher.current.update(), pupil.current.update()]).toMatchObject(
      Array(2).fill({ day: '2045-06-01', facts: { label: '7B' } }),
    );
  });
});

describe('two rooms on one folder', () => {
  const lockedWith = (digit) => ({
    config: { pinHash: `scrypt:${digit.repeat(32)}:${digit.repeat(64)}` },
  });

  it('both teachers are told, and one press takes a room’s computers to a folder of their own', async () => {
    const room = openRoom();
    const [first, second] = [await room.join(lockedWith('1')), await room.join(lockedWith('2'))];
    const pupils = [await room.join(lockedWith('1')), await room.join(lockedWith('2'))];
    withClass(first, '7B', 'Ada');
    await room.settle();
    expect(first.classFolder.status.otherRoom).toBeUndefined();
    withClass(second, '8A', 'Bo');
    await room.settle();
    expect([first, second].map((app) => app.classFolder.status.otherRoom)).toEqual([
      'PC-2',
      'PC-1',
    ]);

    expect(await first.classFolder.makeSeparateFolder()).toMatchObject({ othersFollow: true });
    await room.settle(10);
    expect(pupils.map((app) => app.view().computer.classNames)).toEqual([['Ada'], ['Bo']]);
    expect([first, second].map((app) => app.classFolder.status.otherRoom)).toEqual([
      undefined,
      undefined,
    ]);
  });

  it('a teacher can say that the other computer is theirs', async () => {
    const { room, first, second } = await roomOfTwo();
    start(first);
    start(second);
    await room.settle();
    first.classFolder.acceptOtherHost();
    expect([first, second].map((app) => app.classFolder.status.otherRoom)).toEqual([
      undefined,
      'PC-1',
    ]);
  });
});
