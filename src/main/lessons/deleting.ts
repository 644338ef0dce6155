import type { PendingDeletion } from '../../shared/contract/pupils';
import { fold } from '../../shared/folding';
import { type Message, message, sentences } from '../../shared/i18n';
import { freshId } from '../platform/entropy';
import { refuse } from '../platform/errors';
import type { Records } from '../pupils/directory';
import { guestId } from '../pupils/guest-id';
import { dropDeletedRobotsNaming, mentionsOf } from '../pupils/mentions';
import { type Deletion, Deletions } from '../store/deletions';
import type { Present, StoredRecord } from '../store/record';
import type { Store } from '../store/store';
import { deletionOfLesson, deletionOfPupil } from './deletion-plan';

const isSide = (record: StoredRecord): record is Present<'side'> => record.kind === 'side';

/** The records that a deletion would take from this computer. */
function takenBy(store: Store, deletion: Deletion): StoredRecord[] {
  const deletions = new Deletions([deletion]);
  return store.touchedBy(deletion).filter((record) => !deletions.survivorOf(record));
}

function countRounds(store: Store, taken: readonly StoredRecord[]): number {
  const matches = new Map(taken.filter(isSide).map(({ lesson, value }) => [value.match, lesson]));
  return [...matches].reduce(
    (sum, [match, lesson]) => sum + store.ofMatch('round', lesson, match).length,
    0,
  );
}

/** Gives the number of rounds that it took. */
function carryOut(store: Store, value: Deletion, id = freshId()): number {
  const rounds = countRounds(store, takenBy(store, value));
  store.write({ kind: 'deletion', id, value });
  return rounds;
}

export function planForLesson(store: Store, id: string): Deletion {
  const isStarted = store.get('lesson', id)?.value.started !== undefined;
  const whole = { targets: [{ lesson: id }], listed: [], reassigned: [] };
  return deletionOfLesson({ id, isStarted }, isStarted ? [] : store.touchedBy(whole), Date.now());
}

export function deleteLesson({ store }: Records, id: string): Message {
  carryOut(store, planForLesson(store, id));
  return message('lessons.deleted');
}

export function planForPupil({ store, pupils }: Records, pupil: string, lesson?: string): Deletion {
  const ids = pupils.directory.idsOf(pupil);
  return deletionOfPupil({
    ids: ids.map((id) => ({ id, isListed: store.get('pupil', id) !== undefined })),
    lesson,
    held: ids.flatMap((id) => store.belongingTo(id)),
    moves: store.all('move').map((move) => ({ move, lesson: store.get('side', move.id)?.lesson })),
    now: Date.now(),
  });
}

/** By id, or by a name that only one pupil has. With no lesson, from all of them. */
export function deletePupil(
  records: Records,
  who: { name: string; id?: string; lesson?: string },
): Message {
  const { store, pupils } = records;
  const { directory } = pupils;
  const { lesson } = who;
  const isCalled = (names: readonly string[], name: string): boolean =>
    names.some((each) => fold(each) === fold(name));
  const hasPlayed = (id: string): boolean =>
    store.ofPupils('side', [id]).some((side) => side.lesson === lesson);
  const named = directory.named
    .filter(({ id, name }) => isCalled([who.name], name) && (!lesson || hasPlayed(id)))
    .map(({ id }) => directory.resolve(id));
  if (!who.id && new Set(named).size > 1) refuse(message('erase.which', { name: who.name }));
  const id = who.id ?? named[0] ?? guestId(who.name);

  const names = [
    who.name,
    ...directory.idsOf(id).flatMap((each) => directory.ownNameOf(each) ?? []),
  ];
  const rounds = carryOut(store, planForPupil(records, id, lesson));
  if (!lesson) dropDeletedRobotsNaming(store, names);
  const namesake = pupils.directory.named.find(({ name }) => isCalled(names, name));
  return sentences(
    message('lessons.erased', { rounds }),
    ...(lesson ? [] : mentionsOf(store, names)),
    ...(namesake && !lesson ? [message('erase.namesake', { name: namesake.name })] : []),
  );
}

/** Those that an earlier release only heard of, and that would take something from here. */
export function pendingDeletions({ store, pupils }: Records): PendingDeletion[] {
  return store.all('proposedDeletion').flatMap(({ id, value }) => {
    const taken = takenBy(store, value);
    if (taken.length === 0) return [];
    const isOfPupil = value.targets.some(({ pupil }) => pupil !== undefined);
    const names = taken.flatMap(({ pupil = '' }) => pupils.directory.ownNameOf(pupil) ?? []);
    return {
      id,
      lesson: isOfPupil ? undefined : value.targets[0]?.lesson,
      name: isOfPupil ? names[0] : undefined,
      rounds: countRounds(store, taken),
    };
  });
}

export function settleDeletion({ store }: Records, id: string, accept: boolean): Message {
  const proposed = store.get('proposedDeletion', id) ?? refuse(message('request.refused'));
  if (accept) carryOut(store, proposed.value, id);
  store.write({ kind: 'proposedDeletion', id, value: null });
  return message(accept ? 'erase.done' : 'erase.kept');
}
