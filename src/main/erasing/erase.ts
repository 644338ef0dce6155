import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import type { PendingErasure } from '../../shared/contract/lessons';
import { type Message, message } from '../../shared/i18n';
import type { Job } from '../../shared/progress';
import { DRAFT_NAME } from '../platform/atomic-file';
import { freshId } from '../platform/entropy';
import { cannot } from '../platform/errors';
import { filesBelow } from '../platform/folders';
import { linesIn } from '../platform/line-file';
import { parseClass } from '../pupils/classes';
import { Erasures } from '../notes/erasures';
import { withErasures } from '../lessons/library';
import { countRounds, uniteRuns } from '../lessons/merge';
import type { Note } from '../notes/format';
import type { Notes } from '../notes/notes';
import { mayName, scrubFile, scrubLine } from './scrub';
import type { LessonStore } from '../lessons/store';

export function recordErasure(notes: Notes, terms: object): void {
  notes.put('erasure', freshId(), terms);
}

function scrubNotes(notes: Notes, erasures: Erasures): void {
  const gone = (id: string): boolean => erasures.erasesPupil(id);
  for (const { id, value } of [...notes.all('class'), ...notes.own.values()].filter(
    ({ kind }) => kind === 'class',
  )) {
    if (!parseClass(value)?.pupils.some((pupil) => gone(pupil.id))) continue;
    const latest = parseClass(notes.all('class').find((note) => note.id === id)?.value);
    notes.put(
      'class',
      id,
      latest ? { ...latest, pupils: latest.pupils.filter((pupil) => !gone(pupil.id)) } : null,
    );
  }
  for (const { id, value } of notes.all('groups')) {
    const groups = Object.entries(value as object);
    const kept = groups.filter(([pupil]) => !erasures.erasesPupil(pupil, 0, id));
    if (kept.length < groups.length) notes.put('groups', id, Object.fromEntries(kept));
  }
  notes.discard((note) => erasures.erasesNote(note) || (note.kind === 'merge' && gone(note.id)));
}

/** Carries out this computer's own erasures on its files. Says where it could not. */
export function* scrubThisComputer(store: LessonStore, notes: Notes): Job<Message[]> {
  const erasures = notes.erasures.only(({ own }) => own);
  const { files, warnings } = store.find();
  store.editUnsaved((line, lesson) => scrubLine(line, lesson, erasures));
  for (const [index, file] of files.filter(({ path }) => path).entries()) {
    const { runs, damaged, problem } = yield* file.contents(index / files.length);
    const touched =
      damaged > 0 ||
      erasures.erasesLesson(file.lesson) ||
      runs.some((run) => withErasures(run, erasures) !== run);
    try {
      if (problem) warnings.push(problem);
      else if (touched) scrubFile(file.path, file.lesson, erasures);
    } catch (error) {
      warnings.push(cannot('Write', file.path, error));
    }
  }
  for (const path of filesBelow(store.folder, () => {})) {
    if (DRAFT_NAME.test(basename(path))) rmSync(path, { force: true });
  }
  scrubNotes(notes, erasures);
  return warnings;
}

/** Where a name may still stand after its erasure: in a damaged or garbled line, or a label. */
export function* tracesOf(name: string, store: LessonStore, lesson?: string): Job<Message[]> {
  const traces: Message[] = [];
  for (const file of store.find().files) {
    if (!file.path || file.lesson !== (lesson ?? file.lesson)) continue;
    const { runs, facts, damaged, problem } = yield* file.contents();
    const doubtful = [...runs.map(({ first }) => first), ...facts].some((entry) =>
      mayName(JSON.stringify(entry), name),
    );
    const inDamage = damaged > 0 && linesIn(file.texts()).some((line) => mayName(line, name));
    if (!problem && (doubtful || inDamage))
      traces.push(message('erase.unsure', { file: file.path }));
  }
  return traces;
}

/** Erasures made on other computers that would take something from this one. */
export function* pendingErasures(store: LessonStore, notes: Notes): Job<PendingErasure[]> {
  const kept = new Set(notes.all('kept').map(({ id }) => id));
  const offered = notes.erasures.all.filter(({ own, note }) => !own && !kept.has(note.id));
  if (offered.length === 0) return [];
  const copies = [];
  for (const file of store.find().files) copies.push((yield* file.contents()).runs);
  const runs = uniteRuns(copies.flat());

  const pending: PendingErasure[] = [];
  for (const erasure of offered) {
    const one = new Erasures([erasure]);
    const hit = runs.filter((run) => withErasures(run, one) !== run);
    const listed = (note: Note): string[] =>
      (note.kind === 'class' ? (parseClass(note.value)?.pupils ?? []) : [])
        .filter(({ id }) => one.erasesPupil(id))
        .map(({ name }) => name);
    const own = [...notes.own.values()];
    const [name] = [
      ...hit.map((run) => (withErasures(run, one) ? run.first.friend : run.first.player)),
      ...own.flatMap(listed),
    ];
    if (name !== undefined || own.some((note) => one.erasesNote(note))) {
      pending.push({
        id: erasure.note.id,
        rounds: countRounds(hit),
        name: erasure.pupil ? (name ?? '') : undefined,
        lesson: erasure.lesson,
      });
    }
    yield () => ({ done: 1 });
  }
  return pending;
}
