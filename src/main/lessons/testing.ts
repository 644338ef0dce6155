import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, FIXTURES, lessonPath, openApp, type } from '../app/testing';
import { deleteLesson, erasePupil } from '../erasing/erase';
import { exportCsv } from '../export/csv';
import { importLessons } from '../export/import';
import { freshId } from '../platform/entropy';
import { filesBelow } from '../platform/folders';
import { NO_PAUSE } from '../platform/job';
import { saveClassList } from '../pupils/classes';
import { select } from '../results/selection';
import { mysteryRuleOf } from './mystery-rule';
import { listPupils } from './pupil-list';
import { overviewOf, startLesson } from './teaching';

export const fixtureText = () => readFileSync(lessonPath(join(FIXTURES, 'version-1')), 'utf8');

export function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** An app whose lessons folder holds these files. */
export function appWith(files, launch = {}) {
  const folder = emptyFolder();
  for (const [name, content] of Object.entries(files)) put(join(folder, 'lessons', name), content);
  return openApp(folder, launch);
}

export const pathsIn = (folder) => filesBelow(folder);
export const textIn = (folder) =>
  pathsIn(folder)
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
export const read = (app, id?) =>
  select(app, id ? { scope: 'lesson', id } : { scope: 'all' }, NO_PAUSE);
export const warningsOf = async (app) => inEnglish((await read(app)).warnings);
export const lessonsOf = async (app, count?) => (await overviewOf(app, count, NO_PAUSE)).lessons;
export const pupilsOf = (app) => listPupils(app, NO_PAUSE);
export const idOf = async (app, name) =>
  (await pupilsOf(app)).find((pupil) => pupil.name === name).id;
export const start = (app, plan = {}) =>
  startLesson(app, { label: '', ...plan }, app.mysteryRandom);
export const ruleOf = (app) => mysteryRuleOf(app, app.mysteryRandom);
export const said = (app) => inEnglish(app.view().said.map(({ line }) => line));

export async function erase(app, name, more = {}) {
  const done = await erasePupil(app, app.classFolder, { name, ...more }, NO_PAUSE);
  app.dismissErased();
  return inEnglish(done);
}

export const dropLesson = async (app, id) =>
  inEnglish(await deleteLesson(app, app.classFolder, id, NO_PAUSE));

/** What a promise was refused with, in English. */
export const refusalOf = (promise) =>
  promise.then(
    () => 'It was not refused.',
    (error) => inEnglish(error.detail),
  );

export function addClass(app, name, ...names) {
  const list = { id: freshId(), name, pupils: names.map((name) => ({ id: freshId(), name })) };
  saveClassList(app.notes, list);
  return list;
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
    counts.set(pupil, (counts.get(pupil) ?? 0) + rounds.length);
  return [...counts].map(([{ name }, count]) => `${name} ${count}`).sort();
}

export async function csvOf(app, options = {}, pause = NO_PAUSE) {
  const request = {
    path: join(emptyFolder(), 'out.csv'),
    separator: 'comma',
    sheet: 'rounds',
    dataFolder: app.launch.folder,
    ...options,
  };
  await exportCsv(app, await app.library.listAll(), request, pause);
  return readFileSync(request.path, 'utf8');
}

export const rowsOf = async (app, options?) =>
  parse(await csvOf(app, options), { bom: true, columns: true });

export async function importInto(app, path) {
  const { done, warnings } = await importLessons(path, app, NO_PAUSE);
  return inEnglish([done, ...warnings]).join(' ');
}

/** A new pupil sits down and answers. */
export function visit(app, name, ...answers) {
  app.act(app.view().turn, { type: 'new-player' });
  return type(app, name, ...answers);
}
