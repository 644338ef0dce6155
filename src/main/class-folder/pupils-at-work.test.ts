// What pupils can do to the class folder with Explorer and Notepad.
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, openApp, type, versionOneFolder } from '../app/testing';
import { renameLesson } from '../lessons/teaching';
import {
  addClass,
  csvOf,
  erase,
  pathsIn,
  put,
  read,
  start,
  tally,
  textIn,
  withClass,
} from '../lessons/testing';
import { toText } from '../notes/format';
import { KINDS } from '../notes/kinds';
import { MOST_POOLED_ERASURES } from '../notes/notes';
import { needsLinks } from '../platform/testing';
import { classesIn, saveClassList } from '../pupils/classes';
import { openRoom, roomOfTwo, skippedAt } from './testing';

const headerOf = (lesson) => `{"format":"roshambo-lesson","version":2,"lesson":"${lesson}"}\n`;
const putLesson = (room, lesson, lines) =>
  put(room.pathOf('lessons', lesson, 'forged.jsonl'), headerOf(lesson) + lines);
const namesOf = (app) => classesIn(app.notes)[0].pupils.map(({ name }) => name);

it.each([150_000, 500])(
  '%i lines of facts stop nobody, and no computer copies them',
  async (count) => {
    const { room, first, second } = await roomOfTwo();
    const lines = Array.from({ length: count }, (_, rev) => `{"rev":${rev},"label":"x"}\n`);
    const path = putLesson(room, first.current.id, lines.join(''));
    const late = type(await room.join(), 'Cy', '1');
    await room.settle();
    expect(await tally(second)).toEqual(['Ada 2', 'Bo 1', 'Cy 1']);
    expect(textIn(late.store.folder).split('\n').length).toBeLessThan(5);
    expect(skippedAt(second).includes(path)).toBe(count > 1_000);

    await renameLesson(first, first.current.id, '7B');
    await room.settle();
    expect(second.current.update().facts.label).toBe('7B');
  },
);

it.each([Number.MAX_SAFE_INTEGER, 1_000_000_000, 101, 100])(
  'after a rev and a start of %i, the teacher’s next action wins',
  async (count) => {
    const room = openRoom();
    const [teacher, pupil] = [await room.join(), await room.join()];
    const forged = `${teacher.current.id}-forged`;
    const path = putLesson(room, forged, `{"rev":1,"started":${count},"label":"Stuck"}\n`);
    await room.settle();
    expect(skippedAt(teacher).includes(path)).toBe(count > 100);
    start(teacher, { label: '7B' });
    putLesson(room, teacher.current.id, `{"rev":${count},"label":"Rude"}\n`);
    await room.settle();
    await renameLesson(teacher, teacher.current.id, '7B again');
    await room.settle();
    expect([teacher, pupil].map((app) => app.current.update().facts.label)).toEqual([
      '7B again',
      '7B again',
    ]);
  },
);

it.each([
  ['copied and edited', (note) => JSON.stringify({ ...note, rev: 9 })],
  ['with its checksum taken out', (note) => JSON.stringify({ ...note, rev: 9, check: undefined })],
  [
    'with an endless rev',
    (note) => JSON.stringify({ ...note, rev: Number.MAX_SAFE_INTEGER, check: undefined }),
  ],
])('a class’s note %s changes nobody’s list', async (_, forge) => {
  const room = openRoom();
  const [teacher, pupil] = [withClass(await room.join(), '7B', 'Ada', 'Bo'), await room.join()];
  await room.settle();
  const text = pathsIn(room.pathOf('notes'))
    .map((path) => readFileSync(path, 'utf8'))
    .find((text) => text.includes('Ada'));
  put(room.pathOf('notes', 'copy.json'), forge(JSON.parse(text.replace('"Bo"', '"Poo"'))));
  await room.settle();
  await erase(teacher, 'Ada');
  await room.settle();
  expect([namesOf(openApp(teacher.launch.folder)), namesOf(teacher), namesOf(pupil)]).toEqual(
    Array(3).fill(['Bo']),
  );
});

it('a class’s note with the highest rev and a right checksum is not written here, and gives way to the teacher', async () => {
  const room = openRoom();
  const [teacher, pupil] = [await room.join(), await room.join()];
  const { id, ...list } = addClass(teacher, '7B', 'Ada', 'Bo');
  const value = { name: 'zzz', pupils: [list.pupils[0], { id: 'x', name: 'Poo' }] };
  put(
    room.pathOf('notes', 'copy.json'),
    toText({ kind: 'class', id, rev: 1_000_000_000, value, checked: true }),
  );
  await room.settle();
  await erase(teacher, 'Ada');
  expect(namesOf(openApp(teacher.launch.folder))).toEqual(['Bo']);
  saveClassList(teacher.notes, { id, name: '7B', pupils: [list.pupils[1]] });
  await room.settle();
  expect([namesOf(teacher), namesOf(pupil)]).toEqual([['Bo'], ['Bo']]);
});

it.each(['film.mp4', 'film.jsonl'])(
  'a video called %s is named, and only its start is read',
  async (name) => {
    const { room, second } = await roomOfTwo();
    // Were it read whole, this line would count.
    const round = textIn(second.store.folder)
      .split('\n')[1]
      .replace('"Bo"', '"Eve"')
      .replace('"match":"', '$&x');
    const path = put(
      room.pathOf('lessons', second.current.id, name),
      `${'\x01'.repeat(1_000_000)}\n${round}\n`,
    );
    await room.settle();
    expect([await tally(second), skippedAt(second)]).toEqual([
      ['Ada 2', 'Bo 1'],
      `${path} is not a lesson file.`,
    ]);
  },
);

it.each([
  ['a file in the place of present/', (room) => [room.pathOf('present'), 'file']],
  ['a file in the place of notes/', (room) => [room.pathOf('notes'), 'file']],
  ['a file in the place of lessons/', (room) => [room.pathOf('lessons'), 'file']],
  [
    'a file in the place of today’s folder',
    (room, app) => [room.pathOf('lessons', app.current.id), 'file'],
  ],
  ['a folder in the place of a copy', (room) => [room.copies()[0], 'folder']],
  ['a folder among the notes', (room) => [room.pathOf('notes', 'x.json'), 'folder']],
])('%s is named, and the room goes on', async (_, place) => {
  const { room, first, second } = await roomOfTwo();
  const [path, kind] = place(room, first);
  rmSync(path, { recursive: true, force: true });
  if (kind === 'file') writeFileSync(path, 'ha');
  else mkdirSync(path);
  type(first, '1');
  await room.settle(8);
  expect(skippedAt(first) + skippedAt(second)).toContain(path);
  expect(second.classFolder.status).toMatchObject({ computers: 2, problem: undefined });
  expect(await tally(second)).toEqual(['Ada 3', 'Bo 1']);
  await erase(second, 'Ada');
  expect(textIn(room.classFolder)).not.toMatch(/\bAda\b/);
});

it('thousands of empty notes hide no class list, and are reported', async () => {
  const room = openRoom();
  addClass(await room.join(), '7B', 'Ada');
  await room.settle();
  room.close();
  for (let name = 0; name < 2_000; name += 1)
    writeFileSync(room.pathOf('notes', `!${name}.json`), '');
  const pupil = await room.join();
  expect([namesOf(pupil), skippedAt(pupil)]).toEqual([
    ['Ada'],
    expect.stringContaining('And 1,995 more files.'),
  ]);
});

it('more erasures than are followed are reported', async () => {
  const room = openRoom();
  mkdirSync(room.pathOf('notes'), { recursive: true });
  for (let id = 0; id <= MOST_POOLED_ERASURES; id += 1)
    writeFileSync(
      room.pathOf('notes', `${id}.json`),
      toText({ kind: 'erasure', id: `${id}`, rev: 1, value: { lesson: `${id}` } }),
    );
  expect(skippedAt(await room.join())).toContain('more than 2,000 deletions');
});

it('a name of 19,000 letters is a damaged line or note', async () => {
  const { room, first, second } = await roomOfTwo();
  const name = 'x'.repeat(19_000);
  const round = textIn(first.store.folder)
    .split('\n')[1]
    .replace('Ada', name)
    .replace('"match":"', '$&x');
  const paths = [
    putLesson(room, first.current.id, `${round}\n`),
    put(
      room.pathOf('notes', 'long.json'),
      toText({ kind: 'class', id: 'c', rev: 1, value: { name: 'c', pupils: [{ id: 'p', name }] } }),
    ),
  ];
  await room.settle();
  expect([await tally(second), classesIn(second.notes)]).toEqual([['Ada 2', 'Bo 1'], []]);
  for (const path of paths) expect(skippedAt(second)).toContain(path);
});

it('nothing there can change a round played here, the settings or the lock', async (context) => {
  needsLinks(context);
  const room = openRoom();
  const app = type(await room.join({ kiosk: false }, versionOneFolder()), 'Al', '1');
  await room.settle();
  const [before, stored] = [await csvOf(app), textIn(app.store.folder)];
  for (const path of room.copies()) {
    const forged = '$1"playerShape":"paper","opponentShape":"paper","outcome":"draw","seeded"';
    put(
      `${path}.jsonl`,
      readFileSync(path, 'utf8').replace(/("match":"m.*)"playerShape.*"seeded"/, forged),
    );
    rmSync(path);
    symlinkSync(pathsIn(app.store.folder)[0], path);
  }
  put(join(room.classFolder, 'settings.json'), '{"kiosk":false,"pinHash":null}');
  type(app, 'x');
  await room.settle();
  expect([await csvOf(app), textIn(app.store.folder)]).toEqual([before, stored]);
  expect([app.lock.unlocked, app.lock.needsPin]).toEqual([false, false]);
});

it('a link in the place of a folder is not written through', async (context) => {
  needsLinks(context);
  const [room, outside] = [openRoom(), emptyFolder()];
  mkdirSync(room.pathOf());
  symlinkSync(outside, room.pathOf('lessons'));
  const app = type(await room.join(), 'Al', '1');
  await room.settle();
  expect(pathsIn(outside)).toEqual([]);
  expect(inEnglish(app.classFolder.status.problem)).toBe(
    `Cannot write ${room.pathOf('lessons')}: a file with that name already exists.`,
  );
});

it('fuzzed files crash nothing and cost no round', async () => {
  const { room, first, second } = await roomOfTwo();
  addClass(first, '7B', 'Cy');
  await room.settle();
  const clean = emptyFolder();
  cpSync(room.classFolder, clean, { recursive: true });
  const samples = pathsIn(clean)
    .sort()
    .map((path) => [path.slice(clean.length), readFileSync(path)]);
  const note = fc.record({
    format: fc.constant('roshambo-note'),
    version: fc.constant(1),
    id: fc.string(),
    rev: fc.nat(),
    kind: fc.constantFrom(...Object.keys(KINDS)),
    value: fc.jsonValue(),
  });
  const ownRounds = async (app, name) =>
    (await read(app)).matches.find(({ pupil }) => pupil.name === name).rounds[0];
  const before = [await ownRounds(first, 'Ada'), await ownRounds(second, 'Bo')];
  let count = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...samples),
      fc.nat(400),
      fc.uint8Array({ maxLength: 6 }),
      note,
      async ([name, bytes], at, noise, strange) => {
        const mangled = Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(at + 2)]);
        const paths = [
          put(join(room.classFolder, name.replace(/\.(\w+)$/, `${(count += 1)}.$1`)), mangled),
          put(room.pathOf('notes', `odd-${count}.json`), JSON.stringify(strange)),
        ];
        await room.settle(3);
        expect([await ownRounds(first, 'Ada'), await ownRounds(second, 'Bo')]).toEqual(before);
        expect(second.classFolder.status.problem).toBeUndefined();
        for (const path of paths) rmSync(path, { force: true });
      },
    ),
    { seed: 1, numRuns: 40 * Number(process.env.FUZZ_RUNS ?? 1) },
  );
  expect(textIn(second.launch.folder)).not.toContain('class folder failed');
});
