// Erasures that were made on other computers. Anybody can write one, so each waits for this computer's teacher.
import type { PendingErasure } from '../../shared/contract/pupils';
import { type Message, message, sentences } from '../../shared/i18n';
import { withoutErased } from '../lessons/erased';
import type { StoredRound } from '../lessons/format';
import { friendIdOf, pupilIdOf } from '../lessons/identity';
import { roundsIn } from '../lessons/merge';
import type { Storage } from '../lessons/storage';
import { digestOfIds, Erasures } from '../notes/erasures';
import type { Note } from '../notes/format';
import { refuse, tryReading } from '../platform/errors';
import type { Pause } from '../platform/job';
import { finishErasing, type Room } from './erase';

interface HeldRound {
  lesson: string;
  round: StoredRound;
}

/** What this computer stores later is of a later generation, so only other erasures give another answer. */
const answers = new WeakMap<Erasures, PendingErasure[]>();

async function erasedRoundsHere(
  { store }: Storage,
  erasures: Erasures,
  pause: Pause,
): Promise<HeldRound[]> {
  const held = new Map<string, HeldRound>();
  const lessons = [...store.list().byLesson];
  for (const [place, [lesson, paths]] of lessons.entries()) {
    await pause(() => ({ done: place / lessons.length }));
    const files = paths.flatMap((path) => tryReading(path, () => store.read(path)) ?? []);
    for (const [key, round] of files.flatMap((file) => [...roundsIn(file)]))
      if (withoutErased(round, lesson, erasures) !== round) held.set(key, { lesson, round });
  }
  return [...held.values()];
}

function namesInNote(note: Note, erasures: Erasures): string[] {
  if (note.kind === 'class')
    return (
      note.value?.pupils.filter(({ id }) => erasures.erasesPupil(id)).map(({ name }) => name) ?? []
    );
  if (note.kind === 'recent' || note.kind === 'profile') return [note.value?.name ?? ''];
  if (note.kind !== 'knockout') return [];
  const after = (erasures.applyToNote(note) as Note<'knockout'>).value?.entrants;
  return (
    note.value?.entrants.filter((entrant) => !after?.includes(entrant)).map(({ name }) => name) ??
    []
  );
}

function namesInRound({ lesson, round }: HeldRound, erasures: Erasures): string[] {
  return [
    erasures.erasesPupil(pupilIdOf(round), round.generation, lesson) ? round.player : '',
    erasures.erasesPupil(friendIdOf(round), round.friendGeneration, lesson)
      ? (round.friend ?? '')
      : '',
  ];
}

/** Those that would take something from this computer. */
export async function pendingErasures(storage: Storage, pause: Pause): Promise<PendingErasure[]> {
  const { own, here } = storage.notes.erasures;
  const offered = here.notes.filter((note) => !own.notes.includes(note));
  const digest = digestOfIds(offered);
  const areHarmless = offered.length === 0 || digest === storage.state.values.harmlessErasures;
  const known = areHarmless ? [] : answers.get(here);
  if (known) return known;

  const heldRounds = await erasedRoundsHere(storage, here, pause);
  const heldNotes: Note[] = [];
  for (const note of [...storage.notes.own.values()]) {
    await pause(() => ({ done: 1 }));
    if (here.applyToNote(note) !== note) heldNotes.push(note);
  }
  const lessonsHere = new Set(storage.store.list().byLesson.keys());

  const pending = offered.flatMap((erasure): PendingErasure[] => {
    const one = new Erasures([erasure]);
    const rounds = heldRounds.filter(
      ({ lesson, round }) => withoutErased(round, lesson, one) !== round,
    );
    const notes = heldNotes.filter((note) => one.applyToNote(note) !== note);
    const lesson = erasure.value?.pupil ? undefined : erasure.value?.lesson;
    if (rounds.length + notes.length === 0 && !lessonsHere.has(lesson ?? '')) return [];
    const names = [
      ...notes.flatMap((note) => namesInNote(note, one)),
      ...rounds.flatMap((held) => namesInRound(held, one)),
    ];
    const count = (kind: Note['kind']): number =>
      notes.filter((note) => note.kind === kind && note.value).length;
    return [
      {
        id: erasure.id,
        lesson,
        name: names.find(Boolean),
        rounds: rounds.length,
        robots: count('robot'),
        stars: count('ladder'),
        listed: count('class') > 0,
      },
    ];
  });
  answers.set(here, pending);
  // The search reads all of this computer's lessons, which is too much for every morning.
  if (pending.length === 0) storage.state.update({ harmlessErasures: digest });
  return pending;
}

export async function settleErasure(
  storage: Storage,
  room: Room,
  { id, accept }: { id: string; accept: boolean },
  pause: Pause,
): Promise<Message> {
  const { notes } = storage;
  const erasure =
    notes.erasures.room.notes.find((note) => note.id === id) ?? refuse(message('request.refused'));
  if (!accept) {
    notes.save('kept', id, {});
    return message('erase.kept');
  }
  notes.saveAsItIs(erasure);
  return sentences(message('erase.doneHere'), ...(await finishErasing(storage, room, pause)));
}
