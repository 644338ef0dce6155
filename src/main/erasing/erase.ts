import { fold } from '../../shared/folding';
import { type Message, message, sentences } from '../../shared/i18n';
import type { Storage } from '../lessons/storage';
import { requireLesson } from '../lessons/teaching';
import { typedPupilId } from '../notes/pupil-id';
import { freshId } from '../platform/entropy';
import { firstOf, refuse } from '../platform/errors';
import type { Pause } from '../platform/job';
import { listPupils } from '../lessons/pupil-list';
import { carryOutErasures } from './carry-out';
import { Holders, findBelongings } from './belongings';
import { tracesInFiles, tracesInRobots } from './traces';

/** The class folder's part in an erasure. */
export interface Room {
  /** Reads every note, and carries out this computer's erasures there. Says what may be left. */
  catchUpNow(): Promise<Message[]>;
}

/** Erases all that has been noted, here and in the class folder. Says exactly what may be left. */
export async function finishErasing(
  storage: Storage,
  room: Room,
  pause: Pause,
): Promise<Message[]> {
  const problems = [...(await carryOutErasures(storage, pause)), ...(await room.catchUpNow())];
  const later = problems.filter(({ id }) => id === 'erase.folderLater');
  const files = problems.filter((problem) => !later.includes(problem));
  if (files.length === 0) return later;
  return [
    message('erase.notChecked'),
    ...firstOf(files),
    ...(files.some(({ id }) => id === 'cannotWrite') ? [message('erase.triesAgain')] : []),
    ...later,
  ];
}

export async function deleteLesson(
  storage: Storage,
  room: Room,
  id: string,
  pause: Pause,
): Promise<Message> {
  const holders = new Holders();
  const { files } = await requireLesson(storage, id);
  for (const file of files) if (file.origin === 'pooled') holders.add(file.computer);
  storage.notes.save('erasure', freshId(), { lesson: id });
  const left = await finishErasing(storage, room, pause);
  // Files that could not be read belong to no lesson, or to another.
  const failures = left.filter(({ id }) => id === 'cannotWrite' || id === 'erase.folderLater');
  return sentences(message('lessons.deleted'), ...holders.describe(), ...failures);
}

/** By id, or by a name that only one pupil has. With no lesson, from all of them. */
export async function erasePupil(
  storage: Storage,
  room: Room,
  who: { name: string; id?: string; lesson?: string },
  pause: Pause,
): Promise<Message> {
  const { notes } = storage;
  const { lesson } = who;
  // Their merges and moved matches may have been made on another computer a moment ago.
  await room.catchUpNow();
  const everybody = await listPupils(storage, pause, lesson);
  const named = everybody.filter(
    ({ name, rounds }) => fold(name) === fold(who.name) && (rounds > 0 || !lesson),
  );
  if (!who.id && named.length > 1) refuse(message('erase.which', { name: who.name }));
  const id = who.id ?? named[0]?.id ?? typedPupilId(who.name);

  const { terms, names, rounds, holders } = await findBelongings(storage, id, lesson, pause);
  notes.save('erasure', freshId(), terms);
  const left = await finishErasing(storage, room, pause);

  const allNames = [...new Set([who.name.trim(), ...names])];
  const namesakes = everybody.filter(
    (other) => other.id !== id && allNames.some((name) => fold(name) === fold(other.name)),
  );
  return sentences(
    message('lessons.erased', { rounds }),
    ...holders.describe(),
    ...left,
    ...(await tracesInFiles(storage, allNames, lesson, pause)),
    ...(lesson ? [] : tracesInRobots(storage, allNames)),
    ...namesakes.slice(0, 1).map(({ name }) => message('erase.namesake', { name })),
  );
}
