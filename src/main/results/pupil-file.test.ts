import { expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { act, openApp, type } from '../app/testing';
import { MYSTERY, play } from '../kiosk/testing';
import { moveMatch } from '../lessons/pupil-list';
import { addClass, idOf, merge, start, visit } from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { fileOfPupil } from './pupil-file';
import { answerQuiz, catchBug } from './testing';

const fileOf = async (app, name) => fileOfPupil(app, await idOf(app, name), NEVER_YIELD);
const linesOf = (facts) =>
  facts.map(({ words }) => words.map((word) => (word.id ? inEnglish(word) : word)).join(' · '));

it('has what a pupil did under each of their names, lesson by lesson', async () => {
  const app = openApp();
  start(app, { ...MYSTERY, classId: addClass(app, '7B', 'Ada').id });
  answerQuiz(act(play(visit(app, 'Ada'), 10), { type: 'guess', kind: 'copy' }), 'a');
  await catchBug(visit(app, 'Addy'), [1]);
  merge(app, await idOf(app, 'Addy'), await idOf(app, 'Ada'));

  const { facts, lessons } = await fileOf(app, 'Ada');
  expect(linesOf(facts)).toEqual(
    expect.arrayContaining([
      'Name given by the teacher: Ada',
      'Name typed by the pupil: Addy',
      'Class: 7B · Picture: Fox',
      'Shorty · Caught!',
    ]),
  );
  expect(lessons).toMatchObject([{ label: 'Secret', className: '7B' }]);
  expect(lessons[0].facts[0].rounds.map(({ player }) => player)).toEqual(Array(10).fill('rock'));
  expect(linesOf(lessons[0].facts).slice(1)).toEqual([
    'Guess: It copies your last move',
    'Shorty · Caught! · Wrong tries: 1',
    'An opponent plays each shape equally often. Must it be fair? · Yes, even bars prove it · Wrong',
  ]);
});

it('shows a match from the pupil’s side, and nothing of another child', async () => {
  const app = openApp();
  type(act(visit(app, 'Ada'), { type: 'play-friend' }), 'Bo');
  act(app, { type: 'choose', choice: 'rock', side: 'player' });
  act(app, { type: 'choose', choice: 'paper', side: 'opponent' });
  const before = app.store.all('side').map(({ id }) => id);
  visit(app, 'Bo', '1');
  const borrowed = app.store.all('side').find(({ id }) => !before.includes(id));
  moveMatch(app, borrowed.id, await idOf(app, 'Ada'));

  const file = await fileOf(app, 'Bo');
  const { facts } = file.lessons[0];
  expect(facts.flatMap(({ rounds = [] }) => rounds)).toEqual([
    { player: 'paper', opponent: 'rock' },
  ]);
  expect(linesOf(facts).join()).toContain('counted for another pupil');
  expect(JSON.stringify(file)).not.toContain('Ada');
});
