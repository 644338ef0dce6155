import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { openApp, type } from '../app/testing';
import { classroom, FAIR, matchAt, MYSTERY, play, registerAt } from '../kiosk/testing';
import { NEVER_YIELD } from '../platform/job';
import { projectionOf } from '../results/projection';
import { DAY_MS } from '../room/testing';
import { groupsIn, setGroups } from './groups';
import { savedLessons, saveOwnLesson } from './saved-lessons';
import { addClass, erase, said, start, tally, visit } from './testing';

async function asTeacher({ room, teacher }, step) {
  step(teacher.teaching);
  teacher.afterCommand();
  await room.settle(8);
}

describe('ending a lesson', () => {
  it('sends pupils to the welcome once their match is over, and no earlier lesson comes back', async () => {
    const school = await classroom();
    const { room, teacher, left, right, begin } = school;
    const second = await begin(MYSTERY);
    play(type(left, 'Ada'), 10);
    play(type(right, 'Bo'), 9);
    await asTeacher(school, (teaching) => teaching.end());
    expect([teacher, left, right].map(({ current }) => current.id)).toEqual(
      Array(3).fill('2027-01-12'),
    );
    expect([left, right].map(({ session }) => session.screen)).toEqual(['welcome', 'game']);

    play(right, 1);
    await room.settle(8);
    expect(right.session.screen).toBe('welcome');
    expect(await tally(teacher, second)).toEqual(['Ada 10', 'Bo 10']);
    expect(teacher.teaching.endedLesson).toEqual({ id: second, name: 'Secret' });
    const third = await begin(FAIR);
    expect(left.current.id).toBe(third);
  });
});

describe('reopening a lesson', () => {
  it('takes the room back to an earlier one of the same day', async () => {
    const school = await classroom();
    await school.begin(MYSTERY);
    await asTeacher(school, (teaching) => teaching.reopen(school.first));
    expect(matchAt(type(school.left, 'Cy')).opponent).toBe('fair');
  });

  it('adds an absentee a week later, still allows one match each, and holds for that day', async () => {
    const school = await classroom({ ...FAIR, oneMatch: true });
    const { room, first } = school;
    play(type(school.left, 'Ada'), 10);
    await room.settle(4);
    for (const app of [school.left, school.right, school.teacher]) await room.quit(app);
    room.skip(7 * DAY_MS);
    const teacher = await room.startAgain(school.teacher);
    const right = await room.startAgain(school.right);
    await room.settle(10);
    expect(room.logs('archive', 'rounds')).not.toEqual([]);

    await asTeacher({ room, teacher }, (teaching) => teaching.reopen(first));
    expect(said(visit(right, 'Ada')).at(-1)).toContain('You have played your match');
    play(visit(right, 'Cy'), 10);
    await room.settle(8);
    expect(await tally(teacher, first)).toEqual(['Ada 10', 'Cy 10']);
    const archive = room.logs('archive');
    teacher.lock.close();
    play(type(teacher, 'Bo'), 1);
    await room.settle(6);
    expect(await tally(right, first)).toContain('Bo 1');
    expect(room.logs('archive')).toEqual(archive);

    await room.quit(teacher);
    expect((await room.startAgain(teacher)).current.id).toBe(first);
    room.skip(DAY_MS);
    await room.settle(8);
    expect(right.current.id).toBe('2027-01-20');
  });
});

describe('“Can you be random?”', () => {
  const RANDOM = { readyMade: 'random', label: 'Random' };

  it('halves the class as it starts', () => {
    const app = openApp();
    const names = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    const id = start(app, { ...RANDOM, classId: addClass(app, '7B', ...names).id });
    expect([...groupsIn(app, id).values()].sort().join('')).toBe('A'.repeat(13) + 'B'.repeat(13));
  });

  it('shows each pupil, listed or not, the group on their tile, and compares by it', async () => {
    const { room, teacher, left, right, first } = await classroom(RANDOM);
    expect(left.view().computer.lesson.groupTask).toBeUndefined();
    play(type(left, 'Ada'), 1);
    play(type(right, 'Guest'), 1);
    await room.settle(2);
    const tileOf = (name) => registerAt(teacher).pupils.find((tile) => tile.name === name);
    const taskAt = (app) => app.view().computer.lesson.groupTask;
    expect(inEnglish(taskAt(left))).toContain(`Your group: ${inEnglish(tileOf('Ada').group)}.`);
    expect(inEnglish(taskAt(right))).toContain(`Your group: ${inEnglish(tileOf('Guest').group)}.`);

    setGroups(teacher, first, { [tileOf('Ada').id]: 'B' });
    await room.settle(2);
    expect(inEnglish(taskAt(left))).toContain('Roll a die');
    expect(taskAt(right)).toBeUndefined();
    teacher.slides.open();
    const { parts } = (await projectionOf(teacher, NEVER_YIELD)).comparison;
    expect(parts.map(({ title, rounds }) => [inEnglish(title), rounds])).toEqual([
      ['Made-up moves', 0],
      ['Dice moves', 1],
    ]);
  });
});

describe('a teacher’s own lesson', () => {
  const OWN = {
    label: 'Only rock',
    instructions: 'Play rock, as Ada did.',
    game: 'match',
    rounds: 5,
  };

  it('reaches a colleague, and pupils see its instructions', async () => {
    const { room, teacher, left, begin } = await classroom();
    const id = saveOwnLesson(teacher.store, OWN);
    await begin(OWN);
    expect(left.view().computer.lesson.instructions).toBe(OWN.instructions);
    const colleague = await room.teacher();
    expect(savedLessons(colleague.store)).toEqual([{ id, ...OWN }]);
    expect(erase(teacher, 'Ada')).toContain('the instructions of the lesson “Only rock”');
  });

  it('needs a name of its own, so that saving never replaces another', () => {
    const { store } = openApp();
    const id = saveOwnLesson(store, OWN);
    for (const label of [' ', ' only ROCK'])
      expect(() => saveOwnLesson(store, { label })).toThrow();
    saveOwnLesson(store, { ...OWN, rounds: 7 }, id);
    expect(savedLessons(store)).toEqual([{ id, ...OWN, rounds: 7 }]);
  });
});
