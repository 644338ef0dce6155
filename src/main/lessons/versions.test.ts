import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { READY_MADE_IDS } from '../../shared/ready-made-lessons';
import { inEnglish } from '../../shared/testing';
import {
  emptyFolder,
  FIXTURE_LESSON,
  copyOfFixture,
  openApp,
  versionOneFolder,
} from '../app/testing';
import { openRoom, pendingAt } from '../class-folder/testing';
import { classById, classesIn } from '../pupils/classes';
import { startLesson } from './teaching';
import { csvOf, read, rowsOf, ruleOf, tally, textIn, visit } from './testing';

const EVERYONE = [' 1', 'Ada 1', 'Matt 2', 'Zoë 2'];

it('opens a version 1 data folder whole', async () => {
  const app = openApp(versionOneFolder());
  expect(await tally(app)).toEqual(EVERYONE);
  expect(await read(app)).toMatchObject({
    lessons: [{ id: FIXTURE_LESSON, label: '7B Tuesday' }],
    warnings: [],
  });
  expect(app.current.id).toBe(FIXTURE_LESSON);
  expect(ruleOf(app)).toEqual({ kind: 'favourite', favourite: 'paper' });
  expect(app.view().computer).toMatchObject({
    kiosk: true,
    games: ['classic', 'match'],
    extras: [],
    textSize: 125,
    hasNotices: false,
  });
  app.lock.open('2468');
  expect(app.lock.unlocked).toBe(true);
});

it('opens a version 2 data folder whole', async () => {
  const app = openApp(copyOfFixture('version-2'));
  expect(await tally(app)).toEqual(['Sam 1 3', 'Zoë 2']);
  expect((await read(app)).lessons[0]).toMatchObject({
    label: '8A Monday',
    className: '8A',
  });
  const [{ id, classId }] = (await read(app)).lessons;
  expect(classById(app.notes, classId).pupils).toMatchObject([
    { name: 'Sam 1' },
    { name: 'Sam 2' },
    { name: 'Zoë' },
  ]);
  expect(Object.values(app.notes.get('groups', id))).toEqual(['A', 'B']);
  expect((await read(app)).matches[0]).toMatchObject({
    mystery: { kind: 'cycle' },
    seed: 7,
    whole: true,
  });
  expect((await rowsOf(app))[0]).toMatchObject({
    local_date: '2026-09-14',
    local_time: '21:59:00',
    match_round: '1',
  });
  expect(app.notes.erasures.own.notes).toHaveLength(1);
  expect(app.settings.values).toMatchObject({ extras: ['ladder', 'knockout'], classFolder: null });
  expect(inEnglish(app.state.values.notices)).toEqual([
    'Roshambo is using the last settings that worked.',
  ]);
});

it('opens a room of version 2 whole: its class folder, every kind of note, and a knockout', async () => {
  const fixture = copyOfFixture('version-2-room');
  const room = openRoom(join(fixture, 'class-folder'), new Date(2027, 0, 4));
  const [teacher, pupil] = [
    await room.join({}, join(fixture, 'teacher')),
    await room.join({}, join(fixture, 'pupil')),
  ];
  await room.settle();
  const exported = (name) => readFileSync(join(fixture, `${name}.csv`), 'utf8');
  expect(await csvOf(teacher)).toBe(exported('teacher'));
  // The teacher's merge now reaches the whole room.
  expect(await csvOf(pupil)).toBe(exported('pupil').replace(',7B,Zoey Roi,', ',7B,Zoë Roy,'));
  expect([await pendingAt(pupil), pupil.classFolder.status.skipped]).toEqual([[], []]);

  const [{ id }] = (await read(teacher)).lessons;
  expect(Object.values(teacher.notes.get('groups', id))).toEqual(['A', 'B']);
  expect(classesIn(pupil.notes)[0].pupils.map(({ name }) => name)).toEqual([
    'Ada',
    'Zoë Roy',
    'Sam 1',
    'Sam 2',
  ]);
  expect(teacher.state.values.roomSecret).toBe(
    JSON.parse(readFileSync(join(fixture, 'teacher', 'notes', '0e1f23bbf34dd9e6.json'))).value
      .secret,
  );
  visit(teacher, 'Ada');
  expect(teacher.robots.list()).toMatchObject([{ name: 'Stubborn', mine: true }]);
  expect(teacher.robots.ladder()[0].beatenBy).toEqual(['hand']);
  teacher.act(teacher.view().turn, { type: 'go', place: 'knockout' });
  expect(teacher.view().knockout).toMatchObject({
    names: ['Ada', 'Sam 1', 'Sam 2', 'Noor'],
    rounds: 3,
    tie: { stage: 0, pair: 1 },
  });
});

it('shows the notices that version 1 stored as sentences', () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'state.json'), '{"version":1,"notices":["Cannot write {x}."]}');
  expect(inEnglish(openApp(folder).state.values.notices)).toEqual(['Cannot write {x}.']);
});

it.each([undefined, ...READY_MADE_IDS])(
  'the last release can read each line of a lesson (%s): no array, and no object two deep',
  (readyMade) => {
    const app = openApp();
    const plan = { label: '7B', readyMade, oneMatch: true, listedOnly: false };
    startLesson(app, plan, app.mysteryRandom, app.settings.values);
    visit(app, 'Ada', '1');
    const isScalar = (value) => !(value instanceof Object);
    const isFlat = (value) =>
      isScalar(value) || (!Array.isArray(value) && Object.values(value).every(isScalar));
    const lines = textIn(app.store.folder)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.some((line) => line.menu)).toBe(true);
    expect(lines.flatMap(Object.values).filter((value) => !isFlat(value))).toEqual([]);
  },
);
