import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, openApp, type, versionOneFolder } from '../app/testing';
import { runToEnd } from '../platform/job';
import { classesIn, saveClass } from '../pupils/classes';
import { deleteLesson, overviewOf, settleErasure, startLesson } from '../lessons/manage';
import {
  csvOf,
  erase,
  openRoom,
  pathsIn,
  put,
  read,
  tally,
  textIn,
  visit,
} from '../lessons/testing';
import { Follower } from './folder-reader';
import { agreedDay } from './presence';

afterEach(() => vi.useRealTimers());

const copiesIn = ({ classFolder }) =>
  pathsIn(classFolder).filter((path) => path.endsWith('.jsonl'));
const pendingAt = (app) => runToEnd(overviewOf(app.lessons)).pending;

/** Ada has played two rounds on one computer, and Bo one on another. */
function roomOfTwo() {
  const room = openRoom();
  const [first, second] = [type(room.join(), 'Ada', '1', '2'), type(room.join(), 'Bo', '1')];
  room.settle();
  return { room, first, second };
}

it('with no teacher, the day is one lesson with one mystery rule', () => {
  const { room, first, second } = roomOfTwo();
  const others = Array.from({ length: 4 }, (_, seed) => room.join({ seed }));
  expect(tally(second, [first.lessons.current])).toEqual(['Ada 2', 'Bo 1']);
  expect(csvOf(first)).toBe(csvOf(second));
  for (const app of others) expect(app.lessons.mysteryRule()).toEqual(first.lessons.mysteryRule());
  expect(others[3].lessons.classFolder.status).toMatchObject({ computers: 6, behind: false });
});

it('a started lesson is joined at the next welcome, with its class, game and rule', () => {
  const { room, first, second } = roomOfTwo();
  const [teacher, waiting] = [room.join(), room.join()];
  saveClass(teacher.lessons.notes, '7B', ['Cy', 'Di']);
  const [{ id: classId }] = classesIn(teacher.lessons.notes);
  startLesson(teacher.lessons, {
    label: '7B',
    classId,
    game: 'match',
    opponent: 'mystery',
    rounds: 3,
    mystery: 'cycle',
  });
  room.settle();
  expect(waiting.view().computer.classNames).toEqual(['Cy', 'Di']);

  type(first, '1');
  visit(second, 'c', 'r');
  room.settle();
  expect(second.view().game.match).toMatchObject({ opponent: 'mystery', rounds: 3 });
  expect(read(teacher, [teacher.lessons.current]).matches).toMatchObject([
    { pupil: { name: 'Cy' }, mystery: { kind: 'cycle' } },
  ]);

  // The lesson that was started later wins, though no clock says so.
  startLesson(first.lessons, { label: 'Next' });
  room.settle();
  expect(waiting.lessons.lesson.facts.label).toBe('Next');
});

it('a computer whose clock is years out joins the room’s lesson', () => {
  const room = openRoom();
  const teacher = room.join();
  startLesson(teacher.lessons, { label: '7B' });
  room.settle();
  const { current } = teacher.lessons;
  vi.useFakeTimers({ now: new Date(2009, 0, 1), toFake: ['Date'] });
  expect(room.join().lessons.current).toBe(current);
});

it('the room’s date is the commonest, and of equals the latest', () => {
  expect(agreedDay(['2031-01-01', '2026-05-05', '2009-01-01', '2026-05-05'])).toBe('2026-05-05');
  expect(agreedDay(['2009-01-01', '2026-05-05'])).toBe('2026-05-05');
});

it('a share that is gone is never made again, and is caught up with when it is back', () => {
  const { room, first, second } = roomOfTwo();
  const away = join(emptyFolder(), 'away');
  renameSync(room.classFolder, away);
  type(first, '1');
  room.settle();
  expect(existsSync(room.classFolder)).toBe(false);
  expect(first.lessons.classFolder.status).toMatchObject({
    behind: true,
    problem: { id: 'cannotRead' },
  });
  expect(tally(second)).toEqual(['Ada 2', 'Bo 1']);

  renameSync(away, room.classFolder);
  room.settle();
  expect(tally(second)).toEqual(['Ada 3', 'Bo 1']);
  expect(first.lessons.classFolder.status.behind).toBe(false);
});

it('the empty folder that an unmounted drive leaves is not written to', () => {
  const [room, folder] = [openRoom(), emptyFolder()];
  writeFileSync(join(folder, 'state.json'), JSON.stringify({ mountedFolder: room.classFolder }));
  const app = type(room.join({}, folder), 'Al', '1');
  room.settle();
  expect([pathsIn(room.classFolder), app.lessons.classFolder.status.problem.id]).toEqual([
    [],
    'folder.gone',
  ]);
});

it('earlier lessons are copied too, once, and again if the folder is emptied', () => {
  const room = openRoom();
  const [old, reader] = [room.join({}, versionOneFolder()), room.join()];
  room.join({}, versionOneFolder());
  rmSync(join(room.classFolder, 'roshambo-class'), { recursive: true });
  room.settle();
  read(reader);
  room.settle();
  expect(copiesIn(room)).toHaveLength(1);
  expect(csvOf(reader)).toBe(csvOf(old));
});

it('half-written lines wait, conflict copies count once, and only what is new is read', () => {
  const { room, second } = roomOfTwo();
  const whole = readFileSync(
    copiesIn(room).find((path) => readFileSync(path, 'utf8').includes('Ada')),
    'utf8',
  );
  const path = join(dirname(copiesIn(room)[0]), 'x (conflicted copy 2026).jsonl');
  const follower = new Follower(room.classFolder, (other) => other !== path);
  const newLines = () => (
    follower.lookAtDay(second.lessons.current),
    follower.takeNews().flatMap(({ lines }) => lines)
  );

  writeFileSync(path, whole.slice(0, -30));
  expect(newLines()).toHaveLength(2);
  room.settle();
  expect([tally(second), read(second).warnings]).toEqual([['Ada 2', 'Bo 1'], []]);
  appendFileSync(path, whole.slice(-30));
  expect(newLines()).toEqual([whole.trim().split('\n')[2]]);
  expect(newLines()).toEqual([]);
});

it('with names off, no name or class list gets into the folder, not even earlier ones', () => {
  const room = openRoom();
  const app = type(room.join({}, versionOneFolder()), 'Zelda', '1');
  saveClass(app.lessons.notes, '7B', ['Yann']);
  room.settle();
  expect(textIn(room.classFolder)).toMatch(/Yann/);
  app.changeSettings({ storeNames: false });
  visit(app, 'Xena', '1');
  room.settle();
  expect(textIn(room.classFolder)).not.toMatch(/Zelda|Yann|Xena|Matt|Zoë/i);
  read(app);
  room.settle();
  expect(read(app).matches.flatMap(({ hands }) => hands)).toHaveLength(8);
});

describe('erasing', () => {
  it('clears the results and the folder, and waits for each other computer’s teacher', () => {
    const { room, first, second } = roomOfTwo();
    first.lessons.notes.put('robot', 'r', { name: 'Adabot' }, first.lessons.ownerOf(first.session));
    room.settle();
    expect(erase(second, 'Ada')).toContain('Other computers still hold 2 rounds');
    room.settle();
    expect(textIn(room.classFolder) + textIn(second.launch.folder)).not.toMatch(/\bAda/);
    expect([tally(first), tally(second)]).toEqual([['Bo 1'], ['Bo 1']]);
    expect(tally(openApp(first.launch.folder))).toEqual(['Ada 2']);

    const [pending] = pendingAt(first);
    expect(pending).toMatchObject({ name: 'Ada', rounds: 2 });
    runToEnd(settleErasure(first.lessons, pending.id, true));
    expect(textIn(first.launch.folder)).not.toMatch(/\bAda/);
    expect(pendingAt(first)).toEqual([]);
  });

  it('reaches the copies of a computer that is off, which does not put them back', () => {
    const { room, first, second } = roomOfTwo();
    first.close();
    erase(second, 'Ada');
    room.settle();
    expect(textIn(room.classFolder)).not.toContain('Ada');
    room.join({}, first.launch.folder);
    expect(textIn(room.classFolder)).not.toContain('Ada');
  });

  it('a deleted lesson leaves the folder, and another teacher may keep their own part', () => {
    const { room, first, second } = roomOfTwo();
    runToEnd(deleteLesson(second.lessons, second.lessons.current));
    room.settle();
    expect([copiesIn(room), tally(first)]).toEqual([[], []]);
    runToEnd(settleErasure(first.lessons, pendingAt(first)[0].id, false));
    room.settle();
    expect([copiesIn(room), tally(first), tally(second)]).toEqual([[], ['Ada 2'], []]);
  });
});

describe('whatever is put in the folder', () => {
  it('cannot change a round played here, the settings or the lock', () => {
    const room = openRoom();
    const app = type(room.join({ kiosk: false }, versionOneFolder()), 'Al', '1');
    room.settle();
    const [before, stored] = [csvOf(app), textIn(app.lessons.store.folder)];
    for (const path of copiesIn(room)) {
      put(
        `${path}.jsonl`,
        readFileSync(path, 'utf8').replace(
          /("match".*)"playerShape.*"seeded"/,
          '$1"playerShape":"paper","opponentShape":"paper","outcome":"draw","seeded"',
        ),
      );
      rmSync(path);
      symlinkSync(pathsIn(app.lessons.store.folder)[0], path);
    }
    put(join(room.classFolder, 'settings.json'), '{"kiosk":false,"pinHash":null}');
    type(app, 'x');
    room.settle();
    expect([csvOf(app), textIn(app.lessons.store.folder)]).toEqual([before, stored]);
    expect([app.lock.unlocked, app.lock.needsPin]).toEqual([false, false]);
  });

  it('a link in the place of a folder is not written through', () => {
    const [room, outside] = [openRoom(), emptyFolder()];
    mkdirSync(join(room.classFolder, 'roshambo-class'));
    symlinkSync(outside, join(room.classFolder, 'roshambo-class', 'lessons'));
    const app = type(room.join(), 'Al', '1');
    room.settle();
    expect(pathsIn(outside)).toEqual([]);
    expect(inEnglish(app.lessons.classFolder.status.problem)).toContain('a file is in the way');
  });

  it('fuzzed files crash nothing and cost no round', () => {
    const { room, first, second } = roomOfTwo();
    saveClass(first.lessons.notes, '7B', ['Cy']);
    room.settle();
    const clean = emptyFolder();
    cpSync(room.classFolder, clean, { recursive: true });
    const samples = pathsIn(clean).map((path) => [path.slice(clean.length), readFileSync(path)]);
    const note = fc.record({
      format: fc.constant('roshambo-note'),
      version: fc.constant(1),
      id: fc.string(),
      rev: fc.nat(),
      kind: fc.constantFrom('class', 'erasure', 'merge', 'groups', 'room', 'robot'),
      value: fc.jsonValue(),
    });
    const ownRounds = () =>
      [first, second].map((app) =>
        read(app)
          .runs.filter(({ origin }) => origin === 'own')
          .map(({ first, hands }) => [first, hands[0]]),
      );
    const before = ownRounds();
    let count = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...samples),
        fc.nat(400),
        fc.uint8Array({ maxLength: 6 }),
        note,
        ([name, bytes], at, noise, strange) => {
          const mangled = Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(at + 2)]);
          const paths = [
            put(join(room.classFolder, name.replace(/\.(\w+)$/, `-${(count += 1)}.$1`)), mangled),
            put(
              join(room.classFolder, 'roshambo-class', 'notes', `odd-${count}.json`),
              JSON.stringify(strange),
            ),
          ];
          room.settle();
          expect(ownRounds()).toEqual(before);
          expect(second.lessons.classFolder.status.problem).toBeUndefined();
          for (const path of paths) rmSync(path, { force: true });
        },
      ),
      { seed: 1, numRuns: 40 * Number(process.env.FUZZ_RUNS ?? 1) },
    );
  });
});
