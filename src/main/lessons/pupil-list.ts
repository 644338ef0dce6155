// The teacher's view of pupils and their matches.
import type { PupilMatch, PupilSummary } from '../../shared/contract/pupils';
import type { Pupil } from '../analysis/record';
import { scoreOf } from '../game/rules';
import type { YieldPoint } from '../platform/job';
import type { Records } from '../pupils/directory';
import { guestId } from '../pupils/guest-id';
import { lessonById } from './library';
import { counts, matchesIn, partsOf, readLesson, toMatchRecord } from './matches';

/** Everybody whose name is stored. */
export async function listPupils(
  records: Records,
  yieldPoint: YieldPoint,
): Promise<PupilSummary[]> {
  const { store } = records;
  const { directory } = records.pupils;
  const everybody = new Map<string, Pupil & { rounds: number }>();
  function add(pupil: Pupil, rounds = 0): void {
    everybody.set(pupil.id, { ...pupil, rounds: rounds + (everybody.get(pupil.id)?.rounds ?? 0) });
  }
  const listed = directory.findListed(() => true);
  for (const id of [
    ...listed.map(({ pupil = '' }) => pupil),
    ...directory.named.map(({ id }) => id),
  ])
    add(directory.get(id));

  const lessons = store.lessonIds();
  for (const [place, lesson] of lessons.entries()) {
    await yieldPoint(() => ({ done: place / lessons.length }));
    const roundsByMatch = store.roundsByMatch(lesson);
    for (const match of matchesIn(records, lesson))
      for (const { playedAs, owner } of partsOf(match)) {
        // Whoever it was played as stays in the list, so that a move can be undone.
        if (playedAs.name) add(playedAs);
        if (owner.name && counts(match)) add(owner, roundsByMatch.get(match.id));
      }
  }

  const classNames = new Map(listed.map(({ pupil, className }) => [pupil, className]));
  const summaries: PupilSummary[] = [];
  for (const { id, name, rounds } of everybody.values()) {
    await yieldPoint(() => ({ done: 1 }));
    const ids = directory.idsOf(id);
    const stars = Map.groupBy(
      store.ofPupils('star', ids),
      ({ value }) => `${value.rung} ${value.by}`,
    );
    if (name === '') continue;
    summaries.push({
      id,
      name,
      className: ids.map((each) => classNames.get(each)).find(Boolean),
      rounds,
      robots: store.ofPupils('robot', ids).length,
      stars: stars.size,
      typed: id === guestId(name),
      merged: ids.length > 1,
      otherNames: ids.slice(1).flatMap((alias) => directory.ownNameOf(alias) ?? []),
    });
  }
  return summaries;
}

/** The lessons in which a pupil has a match, or had one before it was moved. Oldest first. */
export function lessonsOfPupil({ store, pupils }: Records, id: string): string[] {
  const ids = pupils.directory.idsOf(id);
  const moved = store
    .all('move')
    .flatMap((move) =>
      ids.includes(move.value.to ?? '') ? (store.get('side', move.id) ?? []) : [],
    );
  return [
    ...new Set([...store.ofPupils('side', ids), ...moved].map(({ lesson }) => lesson)),
  ].sort();
}

/** The matches that are a pupil's, or were played under their name. The latest first. */
export async function matchesOfPupil(
  records: Records,
  id: string,
  yieldPoint: YieldPoint,
): Promise<PupilMatch[]> {
  const found: PupilMatch[] = [];
  for (const lesson of lessonsOfPupil(records, id)) {
    await yieldPoint(() => ({ done: 0 }));
    const { label } = lessonById(records, lesson).facts;
    for (const match of readLesson(records, lesson))
      for (const part of partsOf(match)) {
        const { side, playedAs, owner, isLeftOut } = part;
        if (playedAs.id !== id && owner.id !== id) continue;
        const { time, game, opponent, rounds } = toMatchRecord(match);
        const { win, draw, loss } = scoreOf(rounds);
        found.push({
          side: side.id,
          lesson: { id: lesson, label },
          ...{ time, game, opponent },
          score: part === match.player ? { win, draw, loss } : { win: loss, draw, loss: win },
          leftOut: isLeftOut,
          movedFrom: playedAs.id === id ? undefined : playedAs.name,
          movedTo: owner.id === id ? undefined : owner.name,
        });
      }
  }
  return found.sort((a, b) => b.time.localeCompare(a.time));
}

/** To another pupil, with null out of all results, and with nothing back to where it was. */
export function moveMatch({ store }: Records, sideId: string, to?: string | null): void {
  const side = store.get('side', sideId);
  if (!side) return;
  const { id, pupil, lesson } = side;
  store.write({ kind: 'move', id, pupil, lesson, value: to === undefined ? null : { to } });
}
