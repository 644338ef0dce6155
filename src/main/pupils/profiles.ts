// What is remembered of a player from one visit to the next.
import type { KnownPlayer } from '../../shared/known-player';
import type { ValueOf } from '../notes/kinds';
import type { Notes } from '../notes/notes';
import { findListed } from './classes';
import { Merges } from './merges';

export type Profile = ValueOf<'profile'>;

const MOST_OFFERED = 6;

/** Of merged pupils, the one that the others were merged into has the last word. */
export function profileOf(notes: Notes, id: string): Profile {
  return Object.assign(
    {},
    ...new Merges(notes)
      .idsOf(id)
      .reverse()
      .map((each) => notes.get('profile', each)),
  );
}

export function changeProfile(notes: Notes, givenId: string, change: Profile): void {
  const id = new Merges(notes).resolve(givenId);
  const before = notes.get('profile', id);
  const after = { ...before, ...change };
  if (JSON.stringify(after) !== JSON.stringify(before ?? {})) notes.save('profile', id, after, id);
}

export function hasVisited(notes: Notes, id: string): boolean {
  return new Merges(notes).idsOf(id).some((each) => notes.get('recent', each));
}

/** A listed pupil's name is left to the list, where it can be corrected. */
export function noteVisit(notes: Notes, id: string, typedName?: string): void {
  const [last] = notes.latest('recent').sort((a, b) => b.value.visit - a.value.visit);
  if (last?.id === id && notes.unlessErased(last)) return;
  notes.save('recent', id, { name: typedName, visit: (last?.value.visit ?? 0) + 1 }, id);
}

/** Those who have played at this computer, the latest first. */
export function recentPlayers(notes: Notes): KnownPlayer[] {
  const merges = new Merges(notes);
  const players = new Map<string, KnownPlayer>();
  for (const note of notes.latest('recent').sort((a, b) => b.value.visit - a.value.visit)) {
    if (players.size === MOST_OFFERED) break;
    if (!notes.unlessErased(note)) continue;
    const id = merges.resolve(note.id);
    const name = notes.get('recent', id)?.name ?? note.value.name;
    const [player = name === undefined ? undefined : { name }] = findListed(
      notes,
      (pupil) => pupil.id === id,
    );
    if (player) players.set(id, { ...player, handColour: profileOf(notes, id).handColour });
  }
  return [...players.values()];
}
