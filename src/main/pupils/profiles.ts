// What is remembered of a player from one visit to the next.
import { isDeepStrictEqual } from 'node:util';
import { type Access, ACCESS_KEYS } from '../../shared/settings';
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

/** What the change gives as undefined is forgotten. */
function changeRecord(store: Store, id: string, change: Profile): void {
  const before = store.get('profile', id)?.value ?? {};
  const entries = Object.entries({ ...before, ...change });
  const value: Profile = Object.fromEntries(entries.filter(([, held]) => held !== undefined));
  if (!isDeepStrictEqual(value, before)) store.write({ kind: 'profile', id, pupil: id, value });
}

export function changeProfile({ store, pupils }: Records, id: string, change: Profile): void {
  changeRecord(store, pupils.directory.resolve(id), change);
}

/** What `access` leaves out goes back to the computer's default, under each name of a merged pupil. */
export function replaceAccess(records: Records, id: string, access: Partial<Access>): void {
  const change = Object.fromEntries(ACCESS_KEYS.map((key) => [key, access[key]]));
  for (const each of records.pupils.directory.idsOf(id)) changeRecord(records.store, each, change);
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
