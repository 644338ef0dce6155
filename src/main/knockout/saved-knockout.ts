import type { Person } from '../game/round';
import type { Seated } from '../players/recorder';
import type { Records } from '../pupils/directory';
import { idOf } from '../pupils/guest-id';
import { guestRecordFor } from '../pupils/profiles';
import type { Room } from '../room/room';
import type { ValueOf } from '../store/kinds';
import { type Draft, idFor, type Present } from '../store/record';

export type Knockout = ValueOf<'knockout'>;

/** The one under way, and the one that it replaced. */
const SLOTS = ['current', 'earlier'] as const;
type Slot = (typeof SLOTS)[number];

const removal = ({ id, pupil }: Present<'entrant'>): Draft => ({
  kind: 'entrant',
  id,
  pupil,
  value: null,
});

/** Knockouts and their entrants. Each entrant is a record, so deleting a child takes them out of it. */
export class SavedKnockouts {
  /** With names off, entrants keep their names until the app closes. */
  readonly #unsavedNames = new Map<string, Person>();

  constructor(private readonly deps: Records & { room: Pick<Room, 'storesNames'> }) {
    deps.store.subscribe(({ deletedPupils }) => {
      for (const [id, person] of this.#unsavedNames)
        if (deletedPupils.has(idOf(person))) this.#unsavedNames.delete(id);
    });
  }

  get(slot: Slot): Knockout | undefined {
    return this.deps.store.get('knockout', slot)?.value;
  }

  /** An entrant with no stored name is known by the knockout and their place in it. */
  entrantsOf({ id, entrantCount }: Knockout): Seated[] {
    const { store, room } = this.deps;
    return Array.from({ length: entrantCount }, (_, place) => {
      const key = `${id} ${place}`;
      const saved = room.storesNames ? store.get('entrant', key) : undefined;
      if (!saved)
        return { id: idFor(key), pupil: idFor(key), name: this.#unsavedNames.get(key)?.name ?? '' };
      const listed = store.get('pupil', saved.pupil);
      return { id: saved.pupil, pupil: listed?.id, name: (listed ?? saved).value.name };
    });
  }

  addEntrants(knockout: string, entrants: readonly Person[]): void {
    const { store, room } = this.deps;
    const drafts = entrants.flatMap((person, place): Draft[] => {
      const [id, { name }] = [`${knockout} ${place}`, person];
      if (!room.storesNames) this.#unsavedNames.set(id, person);
      const guest = person.pupil ? [] : guestRecordFor(store, name);
      return [...guest, { kind: 'entrant', id, pupil: idOf(person), value: { name } }];
    });
    if (room.storesNames) store.write(...drafts);
  }

  /** The entrants of a knockout that is no longer kept are removed. */
  save(slots: Partial<Record<Slot, Knockout | undefined>>): void {
    const { store } = this.deps;
    const changed = SLOTS.filter((slot) => slot in slots);
    const kept = SLOTS.map((slot) => (slot in slots ? slots[slot] : this.get(slot))?.id);
    const dropped = store.all('entrant').filter(({ id }) => !kept.includes(id.split(' ')[0]));
    store.write(
      ...changed.map((id) => ({ kind: 'knockout', id, value: slots[id] ?? null }) as const),
      ...dropped.map(removal),
    );
  }

  forgetNames(): void {
    const entrants = this.deps.store.all('entrant');
    for (const { id, pupil, value } of entrants) this.#unsavedNames.set(id, { pupil, ...value });
    this.deps.store.write(...entrants.map(removal));
  }
}
