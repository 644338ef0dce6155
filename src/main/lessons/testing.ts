import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, FIXTURES, lessonPath, openApp, type } from '../app/testing';
import { filesBelow } from '../platform/folders';
import { runToEnd } from '../platform/job';
import { Sync } from '../class-folder/sync';
import { exportCsv } from '../export/csv';
import { erasePupil } from './manage';
import { importLessons } from '../export/transfer';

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

export const pathsIn = (folder) => [...filesBelow(folder, () => {})];
export const textIn = (folder) =>
  pathsIn(folder)
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
export const read = (app, ids?) => runToEnd(app.lessons.read(ids));
export const erase = (app, name, lesson?) =>
  inEnglish(runToEnd(erasePupil(app.lessons, { name }, lesson)));

/** Rounds by pupil, as `Ada 2`. */
export function tally(app, ids?) {
  const rounds = new Map();
  for (const { pupil, hands } of read(app, ids).matches)
    rounds.set(pupil, (rounds.get(pupil) ?? 0) + hands.length);
  return [...rounds].map(([{ name }, count]) => `${name} ${count}`).sort();
}

export function csvOf({ lessons, launch }, request = {}) {
  const path = join(emptyFolder(), 'out.csv');
  runToEnd(
    exportCsv(lessons.find(), lessons.notes, {
      path,
      separator: 'comma',
      sheet: 'rounds',
      dataFolder: launch.folder,
      ...request,
    }),
  );
  return readFileSync(path, 'utf8');
}

export const rowsOf = (app, request?) => parse(csvOf(app, request), { bom: true, columns: true });

export function importInto({ lessons }, path) {
  const { done, warnings } = runToEnd(importLessons(path, lessons.store, lessons.notes));
  return inEnglish([done, ...warnings]).join(' ');
}

/** A new pupil sits down and answers. */
export function visit(app, name, ...answers) {
  app.act(app.view().turn, { type: 'new-player' });
  return type(app, name, ...answers);
}

/** Computers on one class folder. Each polls it, in this process, when the test says so. */
export function openRoom(classFolder = emptyFolder()) {
  const polls = new Map();
  return {
    classFolder,
    join(launch = {}, folder = emptyFolder()) {
      const connect = (onReport) => {
        let sync;
        polls.set(folder, () => {
          do onReport(structuredClone(sync.poll()));
          while (sync.busy);
        });
        return {
          send(request) {
            if (request.type === 'setup') sync = new Sync(request.setup);
            sync.take(request);
          },
          close: () => polls.delete(folder),
        };
      };
      const app = openApp(folder, { classFolder, connect, ...launch });
      app.start();
      this.settle();
      return app;
    },
    settle() {
      for (let pass = 0; pass < 3; pass += 1) for (const poll of polls.values()) poll();
    },
  };
}
