// The teacher's view of pupils and their matches.
import type { PupilMatch, PupilSummary } from '../../shared/contract/pupils';
import { sidesOf } from '../analysis/matches';
import type { Pupil } from '../analysis/record';
import { scoreOf } from '../game/rules';
import { nameIfTyped, typedPupilId } from '../notes/pupil-id';
import type { Pause } from '../platform/job';
import { groupBy } from '../platform/order';
import { Merges } from '../pupils/merges';
import { Corrections } from './corrections';
import { sideIdOf } from './identity';
import type { Storage } from './storage';

/** Everybody who is on a class list, has played, or has left their name on something. */
export async function listPupils(
  { library, notes }: Storage,
  pause: Pause,
  lesson?: string,
): Promise<PupilSummary[]> {
  const lessons = await library.readMatches(
    lesson === undefined ? await library.listAll() : library.listOne(lesson),
    pause,
  );
  const corrections = new Corrections(notes);
  const merges = new Merges(notes);
  const facts = new Map<Pupil, { className?: string; rounds: number; otherNames: Set<string> }>();
  function factsOf(given: Pupil): { className?: string; rounds: number } {
    const pupil = corrections.directory.meet(given);
    const known = facts.get(pupil) ?? { rounds: 0, otherNames: new Set() };
    if (given.id !== pupil.id && given.name) known.otherNames.add(given.name);
    facts.set(pupil, known);
    return known;
  }

  for (const note of notes.latest('class')) {
    await pause(() => ({ done: 1 }));
    const list = notes.unlessErased(note)?.value;
    for (const pupil of list?.pupils ?? []) factsOf(pupil).className ??= list?.name;
  }
  for (const note of [...notes.latest('recent'), ...notes.latest('profile')])
    if (note.value.name && notes.unlessErased(note))
      factsOf({ id: note.id, name: note.value.name });
  for (const match of lessons.flatMap(({ matches }) => matches)) {
    for (const side of sidesOf(match)) {
      // Whoever it was played as stays in the list, so that a move can be undone.
      factsOf(side);
      if (!corrections.isLeftOut(match))
        factsOf(corrections.pupilOf(match.id, side)).rounds += match.rounds.length;
    }
  }

  const [robots, stars] = (['robot', 'ladder'] as const).map((kind) =>
    groupBy(notes.latest<typeof kind>(kind), ({ owner = '' }) => merges.resolve(owner)),
  );
  const countOf = (owned: typeof robots, id: string): number =>
    owned?.get(id)?.filter((note) => notes.unlessErased(note)).length ?? 0;
  const named = [...facts].filter(([{ name }]) => name !== '');
  return named.map(([{ id, name }, { className, rounds, otherNames }]) => ({
    id,
    name,
    className,
    rounds,
    robots: countOf(robots, id),
    stars: countOf(stars, id),
    typed: id === typedPupilId(name),
    merged: merges.aliasesOf(id).length > 0,
    otherNames: [...otherNames],
  }));
}

/** The matches that are a pupil's, or were played under their name. The latest first. */
export async function matchesOfPupil(
  { library, notes }: Storage,
  id: string,
  pause: Pause,
): Promise<PupilMatch[]> {
  const lessons = await library.readMatches(await library.listAll(), pause);
  const corrections = new Corrections(notes);
  const { directory } = corrections;
  const found = lessons.flatMap(({ id: lesson, label, matches }) =>
    matches.flatMap((match) =>
      sidesOf(match).flatMap((side) => {
        const [playedAs, owner] = [directory.meet(side), corrections.pupilOf(match.id, side)];
        return playedAs.id === id || owner.id === id
          ? { lesson, label, match, side, playedAs, owner }
          : [];
      }),
    ),
  );
  return found.reverse().map(({ lesson, label, match, side, playedAs, owner }) => {
    const { win, draw, loss } = scoreOf(match.rounds);
    return {
      side: { match: match.id, playedAs: side.id },
      lesson: { id: lesson, label },
      time: match.time,
      game: match.game,
      opponent: match.opponent,
      score: side === match.pupil ? { win, draw, loss } : { win: loss, draw, loss: win },
      leftOut: corrections.moveOf(match.id, side) === null,
      movedFrom: playedAs.id === id ? undefined : playedAs.name,
      movedTo: owner.id === id ? undefined : owner.name,
    };
  });
}

/** To another pupil, with null out of all results, and with nothing back to where it was. */
export function moveMatch(
  { notes }: Storage,
  { match, playedAs }: PupilMatch['side'],
  to?: Pupil | null,
): void {
  const value = to
    ? {
        to: to.id,
        name: nameIfTyped(to.id, to.name),
        generation: notes.erasures.room.generationOf(to.id),
      }
    : { to: null };
  notes.save('move', sideIdOf(match, playedAs), to === undefined ? null : value, playedAs);
}
