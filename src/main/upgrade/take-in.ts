import { basename } from 'node:path';
import { isClutter } from '../platform/folders';
import type { YieldPoint } from '../platform/job';
import { compareText } from '../platform/order';
import { Deletions } from '../store/deletions';
import { isRecord } from '../store/record';
import type { Changes, Store } from '../store/store';
import { Batches } from './batches';
import { EARLIER_CACHES, HEARD_ERASURES } from './detect';
import { erasureRecords, proposalsWithAllSides } from './erasures';
import { type LessonFile, lessonNamedBy, readLessonFile } from './lesson-file';
import { lessonRecords } from './lesson-records';
import { Notes } from './note-files';
import { noteRecords } from './note-records';
import { LessonRounds, type RoundDependencies } from './round-records';
import type { Source } from './source';

const PRESENCE_FILE = /(^|[\\/])present[^\\/]*[\\/][\da-f]{16}\.[^\\/]+$/;
/** An imported data folder has these too. They are ours, and hold no records. */
const OTHER_OWN_FILE = /^(settings(\.[\w-]+)?\.json|state\.json|kiosk|roshambo(\.old)?\.log)$/;

function isOfNoUse(path: string): boolean {
  if (path.endsWith('.icloud')) return false;
  return isClutter(path) || PRESENCE_FILE.test(path) || EARLIER_CACHES.includes(basename(path));
}

/** A computer's own files come before those that it imported, and then those with more names. */
function inOrderOfTrust(files: readonly LessonFile[]): LessonFile[] {
  const ranked = files.map((file) => ({
    file,
    isImported: Number(/[\\/]imported[\\/]/.test(file.path)),
    names: file.rounds.reduce((sum, { player, friend }) => sum + +!!player + +!!friend, 0),
  }));
  return ranked
    .sort(
      (a, b) =>
        a.isImported - b.isImported || b.names - a.names || compareText(a.file.path, b.file.path),
    )
    .map(({ file }) => file);
}

async function addLesson(
  deps: RoundDependencies,
  source: Source,
  notes: Notes,
  lesson: string,
  files: readonly LessonFile[],
): Promise<void> {
  const { store, batches } = deps;
  const rounds = new LessonRounds(deps, lesson);
  await rounds.add(inOrderOfTrust(files));
  // A renamed copy of a version 1 file is no lesson of its own.
  const total = files.reduce((sum, file) => sum + file.rounds.length, 0);
  if (total === 0 || rounds.elsewhere < total)
    batches.add(...lessonRecords(store, lesson, files, source.origin, notes));
  batches.flush();
}

/** Adds all that the files hold to the store. It can be cut short anywhere, and begun again. */
export async function takeIn(
  source: Source,
  store: Store,
  yieldWith: YieldPoint,
): Promise<{ rounds: Changes['rounds']; isStored: boolean }> {
  const { paths } = source.files;
  const { database } = store;
  const { epoch } = database;
  let filesDone = 0;
  const yieldPoint = (): Promise<void> | undefined =>
    yieldWith(() => ({ done: filesDone / paths.length }));

  const notes = new Notes(source);
  const pathsByLesson = new Map<string, string[]>();
  for (const path of paths) {
    await yieldPoint();
    const name = basename(path);
    if (isOfNoUse(path)) source.taken.push(path);
    else if (name === HEARD_ERASURES) await notes.readHeardErasures(path);
    else if (!OTHER_OWN_FILE.test(name) && !(/\.json$/i.test(name) && (await notes.read(path)))) {
      const lesson = lessonNamedBy(path);
      if (!pathsByLesson.get(lesson)?.push(path)) pathsByLesson.set(lesson, [path]);
      continue;
    }
    filesDone += 1;
  }

  // Erasures come first, so that what they erase is never written down.
  const batches = new Batches(store);
  for (const record of erasureRecords(store, notes, source)) {
    await yieldPoint();
    batches.add(record);
  }
  batches.flush();
  const [deletions, proposed] = [
    new Deletions(store.all('deletion').map(({ value }) => value)),
    new Deletions(store.all('proposedDeletion').map(({ value }) => value)),
  ];
  const deps = { store, batches, deletions, proposed, yieldPoint };

  const { compare } = new Intl.Collator('en', { numeric: true });
  for (const name of [...pathsByLesson.keys()].sort(compare)) {
    const files: LessonFile[] = [];
    for (const path of pathsByLesson.get(name) ?? []) {
      await yieldPoint();
      const file = await readLessonFile(source, path, yieldPoint);
      if (file) files.push(file);
      filesDone += 1;
    }
    // A file's header outranks its name.
    for (const [lesson, own] of Map.groupBy(files, (file) => file.lesson))
      await addLesson(deps, source, notes, lesson, own);
  }

  // Moves come after the sides that they are about.
  for (const note of notes.all()) {
    await yieldPoint();
    for (const record of noteRecords(store, note).filter(isRecord)) batches.add(record);
  }
  batches.add(...proposalsWithAllSides(store));
  batches.flush();
  // A database that was set aside as damaged meanwhile has taken the first batches with it.
  return { rounds: batches.rounds, isStored: !database.failure && database.epoch === epoch };
}
