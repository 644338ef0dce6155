import { rmSync } from 'node:fs';
import { type Message, message } from '../../shared/i18n';
import { withoutErased } from '../lessons/erased';
import { isRound } from '../lessons/format';
import type { Storage } from '../lessons/storage';
import { isUnfinished } from '../platform/atomic-file';
import { UserError, writing } from '../platform/errors';
import { filesBelow } from '../platform/folders';
import type { Pause } from '../platform/job';
import { scrubbedText } from './scrub';

/** An erasure is noted before any file is touched, so one that a kill or a full disk cut short shows here. */
export function hasUnfinishedErasure({ notes, state }: Storage): boolean {
  return notes.erasures.own.notes.some(({ id }) => !state.values.carriedOut.includes(id));
}

/** Carries out this computer's own erasures on its files. Says where it could not. */
export async function carryOutErasures(
  { notes, store, state, current }: Storage,
  pause: Pause,
): Promise<Message[]> {
  const erasures = notes.erasures.own;
  const { byLesson, warnings: problems } = store.list();
  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(error.detail);
    }
  }

  store.editUnsaved((entry, lesson) => {
    if (isRound(entry)) return withoutErased(entry, lesson, erasures);
    return erasures.erasesLesson(lesson) ? undefined : entry;
  });
  for (const path of [store.folder, notes.folder]
    .flatMap((folder) => filesBelow(folder))
    .filter(isUnfinished))
    attempt(() => writing(path, () => rmSync(path, { force: true })));
  for (const note of [...notes.own.values()]) {
    const kept = erasures.applyToNote(note);
    if (!kept) attempt(() => notes.deleteLocal((other) => other === note));
    else if (kept !== note) attempt(() => notes.saveAsItIs(kept));
  }
  for (const path of notes.unreadable) problems.push(message('notes.damaged', { path }));

  const paths = [...byLesson.values()].flat();
  for (const [place, path] of paths.entries()) {
    await pause(() => ({ done: place / paths.length }));
    attempt(() => {
      const text = scrubbedText(store.read(path), erasures);
      if (text !== undefined) store.replace(path, text);
    });
  }

  current.update();
  const mayWorkLater = problems.some(({ id }) => id === 'cannotWrite' || id === 'cannotRead');
  if (!mayWorkLater) state.update({ carriedOut: erasures.notes.map(({ id }) => id) });
  return problems;
}
