// The database, the class folder and a backup, as version 2.0.0 wrote them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { csvOf, importInto } from '../lessons/testing';
import { openRoom } from '../room/testing';
import { isRecord } from '../store/record';
import { copyOfFixture, openApp } from './testing';

const SHARED = {
  ...{ round: 28, side: 8, lesson: 3, savedLesson: 1, guess: 1, answer: 3, tries: 2, group: 4 },
  ...{ class: 1, pupil: 4, place: 4, guest: 2, allowedName: 1, merge: 1, move: 1, profile: 1 },
  ...{ robot: 1, deletedRobot: 1, allowedRobot: 1, star: 1, bug: 1, room: 1, deletion: 1 },
};

async function newLaptop(fixture) {
  const room = openRoom(join(fixture, 'class-folder'));
  room.code = readFileSync(join(fixture, 'teacher', 'teacher-codes.txt'), 'utf8');
  return room.teacher();
}

async function restored(fixture) {
  const app = openApp();
  await importInto(app, join(fixture, 'backup.roshambo'));
  return app;
}

it.each([
  ['the teacher’s computer', (fixture) => openApp(join(fixture, 'teacher')), { pause: 1 }],
  [
    'a pupil’s computer',
    (fixture) => openApp(join(fixture, 'pupil')),
    { visit: 4, knockout: 1, entrant: 2 },
  ],
  ['the class folder', newLaptop, {}],
  ['the backup', restored, {}],
])('%s opens whole', async (_, open, ownKinds) => {
  const fixture = copyOfFixture('version-3-room');
  const app = await open(fixture);
  expect(await csvOf(app)).toBe(readFileSync(join(fixture, 'teacher.csv'), 'utf8'));
  for (const [kind, count] of Object.entries({ ...SHARED, ...ownKinds }))
    expect(app.store.all(kind).filter(isRecord), kind).toHaveLength(count);
});
