import { idFor, type StoredRecord } from '../store/record';
import type { Store } from '../store/store';
import { MAX_UPGRADED_REVISION } from './detect';
import type { Note } from './note-format';

/** A class's note replaced an older one whole, so its records must do the same. */
export function classRecords(
  store: Store,
  { id, rank: rev, value }: Note<'class'>,
): StoredRecord[] {
  const listed = [{ kind: 'class', id, rev }];
  const [heldClass] = store.touchedBy({ targets: [], listed, reassigned: [] });
  const heldPlaces = store.all('place').filter((place) => place.value.classId === id);
  const isStale = [...heldPlaces, ...(heldClass ? [heldClass] : [])].some(
    (held) => held.rev > rev && (held.rev <= MAX_UPGRADED_REVISION || held.value === null),
  );
  if (isStale) return [];

  const pupils = value?.pupils ?? [];
  const leavers = heldPlaces.filter(
    (place) => place.rev < rev && !pupils.some((pupil) => pupil.id === place.pupil),
  );
  return [
    { kind: 'class', id, rev, value: value && { name: value.name } },
    ...pupils.flatMap(({ id: pupil, name }, order): StoredRecord[] => [
      { kind: 'pupil', id: pupil, pupil, rev, value: { name } },
      { kind: 'place', id: idFor(id, pupil), pupil, rev, value: { classId: id, order } },
    ]),
    ...leavers.map((place) => ({ ...place, rev, value: null, signature: undefined })),
  ];
}
