// What is remembered of a player from one visit to the next.
import { isDeepStrictEqual } from 'node:util';
import { type Access, ACCESS_KEYS } from '../../shared/settings';
import type { ValueOf } from '../store/kinds';
import { type Draft, idFor, type Present } from '../store/record';
import type { Store } from '../store/store';
import type { Records } from './directory';
import { guestId } from './guest-id';

export type Profile = ValueOf<'profile'>;

/** Oldest first. */
function choicesOf(store: Store, pupil: string): Present<'profile'>[] {
  return store.ofPupils('profile', [pupil]).sort((a, b) => a.rev - b.rev);
}

/** Of merged pupils, the one that the others were merged into has the last word. */
export function profileOf({ store, pupils }: Records, id: string): Profile {
  const ids = pupils.directory.idsOf(id).reverse();
  const choices = ids.flatMap((each) => choicesOf(store, each));
  return Object.assign({}, ...choices.map(({ value }) => value));
}

/**
 * A new choice gets a record of its own, so that a teacher's and a pupil's changes at two computers
 * both count. What the change gives as undefined is forgotten.
 */
function changeChoices(store: Store, pupil: string, change: Profile): void {
  for (const key of Object.keys(change) as (keyof Profile)[]) {
    const held = choicesOf(store, pupil).findLast(({ value }) => key in value);
    if (isDeepStrictEqual(held?.value[key], change[key])) continue;
    const entries = Object.entries({ ...held?.value, [key]: change[key] });
    const value: Profile = Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
    store.write({ kind: 'profile', id: held?.id ?? idFor(pupil, key), pupil, value });
  }
}

export function changeProfile({ store, pupils }: Records, id: string, change: Profile): void {
  changeChoices(store, pupils.directory.resolve(id), change);
}

/** What `access` leaves out goes back to the computer's default, under each name of a merged pupil. */
export function replaceAccess(records: Records, id: string, access: Partial<Access>): void {
  const change = Object.fromEntries(ACCESS_KEYS.map((key) => [key, access[key]]));
  for (const each of records.pupils.directory.idsOf(id)) changeChoices(records.store, each, change);
}

/** The record that gives a typed name to the directory, if that is needed. */
export function guestRecordFor(store: Store, name: string): Draft[] {
  const id = guestId(name);
  const known = store.get('guest', id);
  // The first in code order, so that capitals win.
  const isBetter = !known || name < known.value.name;
  if (!isBetter && store.ledger.includes(known)) return [];
  return [{ kind: 'guest', id, pupil: id, value: isBetter ? { name } : known.value }];
}

export function hasVisited({ store, pupils }: Records, id: string): boolean {
  return store.ofPupils('visit', pupils.directory.idsOf(id)).length > 0;
}

/** The ids of those who have played at this computer, the latest first. */
export function recentVisitors(store: Store): string[] {
  return store
    .all('visit')
    .sort((a, b) => b.rev - a.rev)
    .map(({ id }) => id);
}
