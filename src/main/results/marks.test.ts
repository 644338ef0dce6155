import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CARDS } from '../../shared/answers';
import { SHAPES } from '../../shared/domain';
import { act, copyOfFixture, emptyFolder, openApp, openUpgraded, type } from '../app/testing';
import { exportMarks } from '../export/mark-sheet';
import { builtInRobot } from '../game/opponents/ladder';
import { matchAt, MYSTERY, play } from '../kiosk/testing';
import { moveMatch } from '../lessons/pupil-list';
import { addClass, dropLesson, idOf, merge, start, visit } from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { classMarks, lessonMarks } from './marks';
import { answerQuiz, catchBug } from './testing';

function teaching(...names) {
  const app = openApp();
  const classId = addClass(app, '7B', ...names).id;
  return { app, classId, begin: (plan) => start(app, { classId, ...plan }) };
}

async function markOf(app, lesson, name = 'Ada') {
  const { rows } = await lessonMarks(app, lesson, NEVER_YIELD);
  return rows.find((row) => row.name === name).marks[lesson];
}

/** Wins by playing what beats the sealed pick. */
function beat(app, robot) {
  act(app, { type: 'challenge', robot, from: 'ladder' });
  for (let round = 0; round < 10; round += 1)
    type(app, SHAPES[(SHAPES.indexOf(app.session.playing.state.pick.shape) + 1) % 3]);
  return app;
}

function pickCard(app, isRight) {
  const rules = JSON.stringify(builtInRobot('dizzy').rules);
  const { cards } = matchAt(app).ladder;
  type(app, CARDS[cards.findIndex((card) => (JSON.stringify(card) === rules) === isRight)]);
}

it('the CSV has every pupil of the class, its guests, and each lesson’s own columns', async () => {
  const { app, classId, begin } = teaching('Bo', 'Ada', '=Cy');
  const day = begin(MYSTERY).slice(0, 10);
  answerQuiz(act(play(visit(app, 'Ada'), 10), { type: 'guess', kind: 'cycle' }), 'bcb');
  act(play(visit(app, 'Bo'), 3), { type: 'guess', kind: 'copy' });
  begin({ readyMade: 'bug', label: 'Bugs' });
  await catchBug(visit(app, 'Al'), [1, 1], ['a']);
  start(app, { label: 'Another class' });
  visit(app, 'Ada', '1');

  const path = join(emptyFolder(), 'marks.csv');
  const request = { path, separator: 'comma', dataFolder: app.launch.folder };
  await exportMarks(await classMarks(app, classId, NEVER_YIELD), request);
  const [headings, ...rows] = readFileSync(path, 'utf8').trim().split('\r\n');
  const of = (lesson, names) => names.split(' ').map((name) => `${day} ${lesson}: ${name}`);
  expect(headings.split(',')).toEqual([
    ...['pupil', 'on_class_list'],
    ...of('Secret', 'took_part answered answers_right guess guess_right'),
    ...of('Bugs', 'took_part answered answers_right bugs_caught wrong_tries'),
  ]);
  expect(rows).toEqual([
    "'=Cy,1,0,,,,,0,,,,",
    'Ada,1,1,3,2,cycle,1,0,,,,',
    'Bo,1,1,0,,copy,0,0,,,,',
    'Al,0,0,,,,,1,0,,1,2',
  ]);
});

it('a guess is not marked while its rule is a secret', async () => {
  const { app, begin } = teaching('Ada');
  const lesson = begin(MYSTERY);
  act(play(visit(app, 'Ada'), 1), { type: 'guess', kind: 'cycle' });
  expect((await markOf(app, lesson)).guess).toEqual({ kind: 'cycle' });
  app.teaching.revealToClass(lesson);
  expect((await markOf(app, lesson)).guess).toEqual({ kind: 'cycle', isRight: true });
});

it('a wrong card is a wrong try, a lost match is not, and stars outlast their lesson', async () => {
  const { app, begin } = teaching('Ada');
  const lesson = begin({ readyMade: 'robot' });
  play(act(visit(app, 'Ada'), { type: 'challenge', robot: 'rocky', from: 'ladder' }), 10);
  beat(app, 'rocky');
  pickCard(beat(app, 'dizzy'), false);
  type(app, 'banana');
  pickCard(beat(app, 'dizzy'), true);
  expect(await markOf(app, lesson)).toMatchObject({ stars: 2, wrongTries: 1 });

  const later = begin({ readyMade: 'robot' });
  const look = { face: 'tin', colour: 'blue' };
  const player = app.robots.add({ name: 'Paper', look, rules: [{ play: 'paper' }] });
  app.robots.watch({ player, opponent: 'rocky' }, 'ladder');
  expect(await markOf(app, later)).toMatchObject({ stars: 1, wrongTries: 0 });

  dropLesson(app, lesson);
  expect([app.store.all('tries').length, app.store.all('star').length]).toEqual([1, 3]);
});

it('two merged names make one row, in which a bug counts once', async () => {
  const { app, begin } = teaching('Ada');
  const lesson = begin({ readyMade: 'bug' });
  await catchBug(visit(app, 'Ada'), [1]);
  await catchBug(visit(app, 'Addy'), [1]);
  merge(app, await idOf(app, 'Addy'), await idOf(app, 'Ada'));
  expect((await lessonMarks(app, lesson, NEVER_YIELD)).rows).toHaveLength(1);
  expect(await markOf(app, lesson)).toMatchObject({ bugs: 1, wrongTries: 2 });
});

it.each([
  ['moved', (bo) => bo, ['Bo']],
  ['left out', () => null, []],
])('a guess and answers go with a match that is %s', async (_, target, marked) => {
  const { app, begin } = teaching('Ada', 'Bo');
  const lesson = begin(MYSTERY);
  answerQuiz(act(play(visit(app, 'Ada'), 10), { type: 'guess', kind: 'cycle' }), 'bcb');
  const mark = await markOf(app, lesson);
  moveMatch(app, app.store.all('side')[0].id, target(await idOf(app, 'Bo')));
  const marks = async () =>
    (await lessonMarks(app, lesson, NEVER_YIELD)).rows.flatMap(({ name, marks }) =>
      marks[lesson] ? [[name, marks[lesson]]] : [],
    );
  expect(await marks()).toEqual(marked.map((name) => [name, mark]));

  answerQuiz(act(play(visit(app, 'Ada'), 10), { type: 'guess', kind: 'copy' }), 'aaa');
  expect(Object.values((await markOf(app, lesson)).answers)).toEqual([...'aaa']);
});

it('an upgraded robot lesson does not claim that nobody won a star', async () => {
  const app = await openUpgraded(copyOfFixture('version-2-checked-room/pupil-1'));
  const { id } = app.store.all('lesson').find(({ value }) => value.readyMade === 'robot');
  const { lessons, rows } = await lessonMarks(app, id, NEVER_YIELD);
  expect(rows.some(({ marks }) => marks[id])).toBe(true);
  expect(lessons[0].fields).toEqual([]);
});
