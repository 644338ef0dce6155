import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { inEnglish } from '../../shared/testing';
import { act, emptyFolder, type } from '../app/testing';
import { saveBackup } from '../export/backup';
import { exportCsv } from '../export/csv';
import { importFrom } from '../export/import';
import { filesBelow } from '../platform/folders';
import { NEVER_YIELD } from '../platform/job';
import { saveClassEdit } from '../pupils/class-editing';
import { merging } from '../pupils/merges';
import { select } from '../results/selection';
import { deleteLesson, deletePupil } from './deleting';
import { listLessons } from './library';
import { listPupils } from './pupil-list';

export function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const pathsIn = (folder) => filesBelow(folder);
export const textIn = (folder) =>
  pathsIn(folder)
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
const read = (app, id?) =>
  select(app, id ? { scope: 'lesson', id } : { scope: 'all' }, NEVER_YIELD);
export const lessonsOf = async (app, count?) =>
  (await app.teaching.overview(count, NEVER_YIELD)).lessons;
export const pupilsOf = (app) => listPupils(app, NEVER_YIELD);
export const idOf = async (app, name) =>
  (await pupilsOf(app)).find((pupil) => pupil.name === name).id;
export const said = (app) => inEnglish(app.view().said.map(({ line }) => line));

/** Gives the lesson's id. */
export function start(app, plan = {}) {
  app.teaching.start({ label: '', ...plan });
  app.afterCommand();
  return app.current.id;
}

export const erase = (app, name, more = {}) => inEnglish(deletePupil(app, { name, ...more }));
export const merge = (app, from, into) =>
  app.store.write(...merging(app.pupils.directory, from, into));
export const dropLesson = (app, id) => inEnglish(deleteLesson(app, id));

/** What a promise was refused with, in English. */
export const refusalOf = (promise) =>
  promise.then(
    () => 'It was not refused.',
    (error) => inEnglish(error.detail),
  );

export function addClass(app, name, ...names) {
  saveClassEdit(app, { name, pupils: names.map((name) => ({ name })), removed: [] });
  return app.pupils.directory.classes.find((each) => each.name === name);
}

/** Adds a class, and starts a lesson with it. */
export function withClass(app, name, ...names) {
  start(app, { label: name, classId: addClass(app, name, ...names).id });
  return app;
}

/** Rounds by pupil, as `Ada 2`. */
export async function tally(app, id?) {
  const counts = new Map();
  for (const { pupil, rounds } of (await read(app, id)).matches)
    counts.set(pupil.id, [pupil.name, (counts.get(pupil.id)?.[1] ?? 0) + rounds.length]);
  return [...counts.values()].map((count) => count.join(' ')).sort();
}

export async function csvOf(app, options = {}, yieldPoint = NEVER_YIELD) {
  const request = {
    path: join(emptyFolder(), 'out.csv'),
    separator: 'comma',
    sheet: 'rounds',
    dataFolder: app.launch.folder,
    ...options,
  };
  await exportCsv(app, listLessons(app).lessons, request, yieldPoint);
  return readFileSync(request.path, 'utf8');
}

export const rowsOf = async (app, options?) =>
  parse(await csvOf(app, options), { bom: true, columns: true });

/** Gives the file's path. */
export async function backupOf(app) {
  const path = join(emptyFolder(), 'backup.roshambo');
  await saveBackup(app.store, path, app.launch.folder, NEVER_YIELD);
  return path;
}

export async function importInto(app, path) {
  const { done, problems } = await importFrom(path, app.store, NEVER_YIELD);
  return inEnglish([done, ...problems]).join(' ');
}

/** A new pupil sits down and answers. */
export const visit = (app, name, ...answers) =>
  type(act(app, { type: 'new-player' }), name, ...answers);
