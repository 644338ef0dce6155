import { cpSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { act, type } from '../app/testing';
import { classroom, MYSTERY, play } from '../kiosk/testing';
import { addClass, dropLesson, erase, put, tally, textIn, visit } from '../lessons/testing';
import { copyOf, DAY_MS, playedLesson } from './testing';

const NAME = 'Zephyrine';
const ROBOT = { name: 'Clankety', look: { face: 'tin', colour: 'blue' }, rules: [] };

/** Every byte of those computers' data folders, and all that the class folder says. */
const everythingIn = (room, ...apps) =>
  room.decrypted() + apps.map(({ launch }) => textIn(launch.folder)).join();

it('one deletion reaches a computer that was switched off, at its next sync', async () => {
  const { room, teacher, left, right } = await classroom({});
  type(left, NAME, '1');
  await room.settle();
  await room.quit(left);
  expect(textIn(left.launch.folder)).toContain(NAME);
  erase(teacher, NAME);
  await room.settle(10);
  for (const app of [teacher, right]) await room.quit(app);
  room.skip(30 * DAY_MS);
  await room.startAgain(left);
  expect(everythingIn(room, teacher, left, right)).not.toContain(NAME);
});

describe('a running computer’s open log', () => {
  const liveLogs = (room) => room.logs('live').map((path) => [path, readFileSync(path)]);

  async function goAndComeBack(room) {
    const logs = liveLogs(room);
    for (const [path] of logs) rmSync(path);
    await room.settle(10);
    for (const [path, bytes] of logs) put(path, bytes);
  }

  function copy(room) {
    for (const [path, bytes] of liveLogs(room))
      put(path.replace('.log', ' (conflicted copy).log'), bytes);
  }

  const MISHAPS = [
    ['has gone and come back', goAndComeBack],
    ['has been copied', copy],
  ];

  it.each(MISHAPS)('loses the name at once though it %s', async (_, mishap) => {
    const { room, teacher } = await playedLesson();
    await mishap(room);
    await room.settle();
    erase(teacher, 'Adaeze');
    await room.settle(10);
    expect(room.decrypted()).not.toContain('Adaeze');
    expect(await tally(await room.teacher())).toEqual(['Bodhi 1']);
  });

  it.each(MISHAPS)('is removed by the teacher if it %s and pupils may not', async (_, mishap) => {
    const { room, teacher, left, right } = await playedLesson();
    await mishap(room);
    for (const { link } of [left, right])
      link.onCall = ({ operation }) => operation === 'remove' && { id: 'cause.noAnswer' };
    await room.settle();
    erase(teacher, 'Adaeze');
    await room.settle(40);
    expect(room.decrypted()).not.toContain('Adaeze');
    expect(await tally(await room.teacher())).toEqual(['Bodhi 1']);
  });

  it('is removed by the teacher if its computer is cut off, which loses no round', async () => {
    const { room, teacher, left } = await playedLesson();
    type(visit(left, 'Cyril', '1'), '1');
    await room.settle(2);
    left.link.isCutOff = true;
    type(left, '1');
    erase(teacher, 'Adaeze');
    await room.settle(40);
    expect(room.decrypted()).not.toContain('Adaeze');
    left.link.isCutOff = false;
    await room.settle(10);
    expect(room.decrypted()).not.toContain('Adaeze');
    expect(await tally(await room.teacher())).toEqual(['Bodhi 1', 'Cyril 3']);
  });
});

it('a knockout’s entrant who is deleted elsewhere does not come back by playing on', async () => {
  const { room, teacher, left, right } = await classroom({});
  act(type(left, 'Ada'), { type: 'go', place: 'knockout' });
  left.moveInKnockout({ type: 'draw', names: [NAME, 'Bo'], winsNeeded: 2 });
  await room.settle(2);
  expect(room.decrypted()).toContain(NAME);
  erase(teacher, NAME);
  await room.settle(2);
  left.moveInKnockout({ type: 'play' });
  for (const side of ['player', 'opponent'])
    left.moveInKnockout({ type: 'pick', side, shape: 'rock', rounds: left.view().knockout.rounds });
  await room.settle(10);
  expect(teacher.store.all('round')).toHaveLength(1);
  expect(JSON.stringify(left.view())).not.toContain(NAME);
  expect(everythingIn(room, teacher, left, right)).not.toContain(NAME);
});

it('with names off, a deletion still takes what was saved under the name', async () => {
  const { room, teacher, left, right } = await classroom({});
  type(left, NAME, '1', '2').robots.add(ROBOT);
  visit(left, 'Ada');
  await room.settle(2);
  teacher.changeSettings({ storeNames: false });
  await room.settle(2);
  expect(erase(teacher, NAME)).toContain('2 rounds');
  await room.settle(10);
  expect(everythingIn(room, teacher, left, right)).not.toMatch(/Zephyrine|Clankety/);
});

it('names that the teacher turns off are off at every kiosk, which keeps its class list', async () => {
  const { room, teacher, left, right } = await classroom({});
  right.link.isCutOff = true;
  teacher.changeSettings({ storeNames: false });
  await room.settle(2);
  expect(left.players.listed).toHaveLength(3);
  for (const app of [left, right]) type(app, NAME, '1');
  right.link.isCutOff = false;
  await room.settle(10);
  expect(teacher.store.all('round')).toHaveLength(2);
  expect(everythingIn(room, teacher, left, right)).not.toContain(NAME);
});

it.each([
  ['listed', (teacher) => addClass(teacher, '8A', NAME)],
  ['typed', () => {}],
])('last week’s share does not bring a %s child back', async (_, prepare) => {
  const { room, teacher, left, right } = await classroom(MYSTERY);
  prepare(teacher);
  await room.settle(2);
  act(play(type(left, NAME), 10), { type: 'guess', kind: 'cycle' });
  play(type(right, 'Bo'), 1);
  await room.settle();
  expect(teacher.store.all('guess')).toHaveLength(1);
  const lastWeek = copyOf(room.classFolder);
  erase(teacher, NAME);
  await room.settle(10);
  for (const app of [teacher, left, right]) await room.quit(app);

  room.skip(7 * DAY_MS);
  rmSync(room.pathOf(), { recursive: true });
  cpSync(lastWeek, room.classFolder, { recursive: true });
  // A pupil's computer is on first, and the teacher's old laptop never again.
  const pupil = await room.startAgain(right);
  await room.settle(10);
  const laptop = await room.teacher();
  await room.settle(10);
  expect(await tally(laptop)).toEqual(['Bo 1']);
  expect(laptop.store.all('guess')).toEqual([]);
  expect(everythingIn(room, pupil, laptop)).not.toContain(NAME);
});

it('guesses go with their lesson', async () => {
  const { room, teacher, left, first } = await classroom(MYSTERY);
  act(play(type(left, 'Ada'), 10), { type: 'guess', kind: 'cycle' });
  await room.settle(2);
  expect(room.decrypted()).toContain('"kind":"guess"');
  dropLesson(teacher, first);
  await room.settle(10);
  expect([...teacher.store.all('guess'), ...left.store.all('guess')]).toEqual([]);
  expect(room.decrypted()).not.toContain('"kind":"guess"');
});
