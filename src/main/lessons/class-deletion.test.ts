import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { act, openApp } from '../app/testing';
import { KIOSK, play } from '../kiosk/testing';
import { saveClassEdit } from '../pupils/class-editing';
import { answerQuiz, catchBug } from '../results/testing';
import { openRoom } from '../room/testing';
import { deleteClass, previewClassDeletion } from './class-deletion';
import { goesWithClass } from './deletion-plan';
import { addClass, backupOf, importInto, pupilsOf, start, tally, visit } from './testing';

it.each([
  ['a pupil of the class, with all that they did elsewhere', true, false, true, true],
  ['a pupil of two classes', true, true, false, false],
  ['a visitor from another class', false, true, false, false],
  ['a guest or a leaver who is known only here', false, false, false, true],
  ['a guest or a leaver who was in other lessons', false, false, true, false],
])('whether the class takes %s', (_, isOnList, isOnOtherList, hasOtherLessons, goes) => {
  expect(goesWithClass({ isOnList, isOnOtherList, hasOtherLessons })).toBe(goes);
});

it('takes the class, its lessons and its children from every computer, and spares the rest', async () => {
  const room = openRoom();
  const [teacher, kiosk] = [await room.teacher(), await room.pupil(KIOSK)];
  const added = addClass(teacher, 'Otters', 'Adelheid', 'Bartholomew', 'Leopold');
  const [adelheid, bartholomew, leopold] = added.pupils;
  saveClassEdit(teacher, { ...added, pupils: [adelheid, bartholomew], removed: [leopold.id] });
  saveClassEdit(teacher, { name: 'Club', pupils: [bartholomew], removed: [] });
  const club = teacher.pupils.directory.classes.find(({ name }) => name === 'Club');

  start(teacher, { classId: added.id, readyMade: 'fair', label: 'Wednesday' });
  await room.settle(2);
  for (const name of ['Adelheid', 'Bartholomew', 'Gwendolyn', 'Wanderer']) {
    answerQuiz(play(visit(kiosk, name), 10), 'abc');
    await catchBug(kiosk);
  }
  start(teacher, { classId: club.id, readyMade: 'fair' });
  await room.settle(2);
  for (const name of ['Adelheid', 'Bartholomew', 'Wanderer']) play(visit(kiosk, name), 2);
  act(kiosk, { type: 'new-player' });
  await room.settle(4);
  const backup = await backupOf(teacher);

  const { leaving, staying, ...counts } = previewClassDeletion(teacher, added.id);
  expect(counts).toEqual({ lessons: 1, rounds: 40 });
  expect(leaving.sort()).toEqual(['Adelheid', 'Gwendolyn', 'Leopold']);
  expect(staying.sort()).toEqual(['Bartholomew', 'Wanderer']);
  deleteClass(teacher, added.id);
  await importInto(teacher, backup);
  await room.settle(30);

  const gone = /Adelheid|Gwendolyn|Leopold|Otters|Wednesday/;
  expect(room.decrypted()).toContain('Bartholomew');
  expect(room.decrypted()).not.toMatch(gone);
  for (const app of [teacher, kiosk]) {
    expect(readFileSync(join(app.launch.folder, 'roshambo.db'), 'latin1')).not.toMatch(gone);
    expect(await tally(app)).toEqual(['Bartholomew 2', 'Wanderer 2']);
    const left = ['answer', 'tries', 'bug', 'place'].map((kind) => app.store.all(kind).length);
    expect(left).toEqual([0, 0, 2, 1]);
  }

  const elsewhere = openApp();
  await importInto(elsewhere, backup);
  expect(await tally(elsewhere)).toContain('Adelheid 12');
});

it('says so if a child’s name was also typed outside the class', async () => {
  const app = openApp();
  visit(app, 'Ada', '1');
  const said = inEnglish(deleteClass(app, addClass(app, '7B', 'Ada').id));
  expect(said).toContain('Another pupil is also called “Ada”');
  expect(await pupilsOf(app)).toMatchObject([{ name: 'Ada', typed: true }]);
});
