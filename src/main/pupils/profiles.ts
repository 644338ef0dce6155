// What is remembered of a player from one visit to the next.
import { isDeepStrictEqual } from 'node:util';
import type { ValueOf } from '../store/kinds';
import type { Draft } from '../store/record';
import type { Store } from '../store/store';
import type { Records } from './directory';
import { guestId } from './guest-id';

export type Profile = ValueOf<'profile'>;

/** Of merged pupils, the one that the others were merged into has the last word. */
export function profileOf({ store, pupils }: Records, id: string): Profile {
  const profiles = store.ofPupils('profile', pupils.directory.idsOf(id).reverse());
  return Object.assign({}, ...profiles.map(({ value }) => value));
}

export function changeProfile({ store, pupils }: Records, givenId: string, change: Profile): void {
  const id = pupils.directory.resolve(givenId);
  const before = store.get('profile', id)?.value ?? {};
  const value = { ...before, ...change };
  if (!isDeepStrictEqual(value, before)) store.write({ kind: 'profile', id, pupil: id, value });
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
