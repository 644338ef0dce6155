import { join } from 'node:path';
import { expect, it } from 'vitest';
import { emptyFolder, openApp, openUpgraded } from '../app/testing';
import { addClass, put, rowsOf, start, visit } from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { saveClassEdit } from '../pupils/class-editing';
import { select } from './selection';

const rename = (app, list, name) => saveClassEdit(app, { ...list, name, removed: [] });

async function historyOf(app, { id }) {
  const { title, matches } = await select(app, { scope: 'class', id }, NEVER_YIELD);
  return [title, ...matches.map(({ pupil }) => pupil.name)];
}

function teach(app, { id }, pupil) {
  start(app, { classId: id });
  visit(app, pupil, '1');
}

it('a renamed class keeps its lessons, and a new class of its old name gets none', async () => {
  const app = openApp();
  const older = addClass(app, '7B', 'Ada');
  teach(app, older, 'Ada');
  rename(app, older, '8B');
  const younger = addClass(app, '7B', 'Bo');
  teach(app, older, 'Ada');
  teach(app, younger, 'Bo');

  expect(await historyOf(app, older)).toEqual(['8B', 'Ada', 'Ada']);
  expect(await historyOf(app, younger)).toEqual(['7B', 'Bo']);
  const classesIn = async (sheet) =>
    (await rowsOf(app, { sheet })).map((row) => `${row.pupil} ${row.class}`);
  expect(await classesIn('rounds')).toEqual(['Ada 8B', 'Ada 8B', 'Bo 7B']);
  expect(await classesIn('pupils')).toEqual(['Ada 8B', 'Bo 7B']);
});

it('an upgraded lesson that knew only its class’s name follows that class', async () => {
  const folder = emptyFolder();
  const lesson = '2026-03-02';
  const round = {
    ...{ time: `${lesson}T12:00:00Z`, player: 'Ada', game: 'classic', opponent: 'fair' },
    ...{ playerShape: 'rock', opponentShape: 'scissors', outcome: 'win', seeded: false },
  };
  const lines = [
    { format: 'roshambo-lesson', version: 2, lesson },
    { rev: 1, className: '7b' },
  ];
  const text = [...lines, round].map((line) => `${JSON.stringify(line)}\n`).join('');
  put(join(folder, 'lessons', `${lesson}.jsonl`), text);
  const note = { format: 'roshambo-note', version: 1, kind: 'class', id: 'c1', rev: 1 };
  put(
    join(folder, 'notes', 'c1.json'),
    JSON.stringify({ ...note, value: { name: '7B', pupils: [] } }),
  );

  const app = await openUpgraded(folder);
  const [older] = app.pupils.directory.classes;
  rename(app, older, '8B');
  expect(await historyOf(app, addClass(app, '7B', 'Bo'))).toEqual(['7B']);
  expect(await historyOf(app, older)).toEqual(['8B', 'Ada']);
});
