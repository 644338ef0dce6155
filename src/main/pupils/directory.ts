import type { SchoolClass } from '../../shared/contract/class-lists';
import type { KnownPlayer } from '../../shared/known-player';
import { UNNAMED } from '../../shared/names';
import type { Pupil } from '../analysis/record';
import { compareText } from '../platform/order';
import type { Kind } from '../store/kinds';
import type { Present } from '../store/record';
import type { Store } from '../store/store';

const DIRECTORY_KINDS = ['class', 'place', 'pupil', 'guest', 'merge', 'allowedName'] as const;
type DirectoryRecords = { [K in (typeof DIRECTORY_KINDS)[number]]: Present<K>[] };

/** Nobody typed these. */
const STOCK_NAMES: readonly string[] = ['', ...Object.values(UNNAMED)];

/** The id at the end of a chain of merges. */
function resolveMerges(into: ReadonlyMap<string, string>, id: string): string {
  const passed = [id];
  for (let next = into.get(id); next !== undefined; next = into.get(next)) {
    // Two teachers may each have merged the other way round. Every computer then picks the same id.
    if (passed.includes(next)) return passed.slice(passed.indexOf(next)).sort()[0] ?? id;
    passed.push(next);
  }
  return passed.at(-1) ?? id;
}

/** Who is who, at one moment: names, classes and merges. It never changes. */
export class Directory {
  readonly classes: readonly SchoolClass[];
  readonly #named: ReadonlyMap<string, Pupil>;
  readonly #listedByTeacher: ReadonlySet<string>;
  readonly #allowed: ReadonlySet<string>;
  readonly #standsFor: ReadonlyMap<string, string>;
  readonly #aliases: ReadonlyMap<string, string[]>;

  constructor(records: DirectoryRecords) {
    const named = [...records.guest, ...records.pupil];
    this.#named = new Map(named.map(({ id, value }) => [id, { id, name: value.name.trim() }]));
    this.#listedByTeacher = new Set(records.pupil.map(({ id }) => id));
    this.#allowed = new Set(records.allowedName.map(({ id }) => id));

    const into = new Map(records.merge.map(({ id, value }) => [id, value.into]));
    this.#standsFor = new Map([...into.keys()].map((id) => [id, resolveMerges(into, id)]));
    const merged = [...into.keys()].filter((id) => this.resolve(id) !== id);
    this.#aliases = Map.groupBy(merged, (id) => this.resolve(id));

    const places = records.place.toSorted(
      (a, b) => a.value.order - b.value.order || compareText(a.pupil, b.pupil),
    );
    const placesByClass = Map.groupBy(places, ({ value }) => value.classId);
    this.classes = records.class.map(({ id, value }) => ({
      id,
      name: value.name,
      pupils: (placesByClass.get(id) ?? []).flatMap(({ pupil }) => this.#named.get(pupil) ?? []),
    }));
  }

  /** Everybody who has a name, under each id that they have had. */
  get named(): Pupil[] {
    return [...this.#named.values()];
  }

  /** The id that stands for this pupil. */
  resolve(id: string): string {
    return this.#standsFor.get(id) ?? id;
  }

  /** Every id of the pupil who has this one, beginning with the one that stands for them. */
  idsOf(given: string): string[] {
    const id = this.resolve(given);
    return [id, ...(this.#aliases.get(id) ?? [])];
  }

  /** Whom this id counts as now. The name is empty where none is stored. */
  get(given: string): Pupil {
    const id = this.resolve(given);
    return this.#named.get(id) ?? { id, name: '' };
  }

  /** The name under this very id, whoever it has been merged into. */
  ownNameOf(id: string): string | undefined {
    return this.#named.get(id)?.name;
  }

  classById(id?: string): SchoolClass | undefined {
    return this.classes.find((each) => each.id === id);
  }

  /** The pupils of every class who fit, each once. */
  findListed(fits: (pupil: Pupil) => boolean): KnownPlayer[] {
    const found = this.classes.flatMap(({ name: className, pupils }) =>
      pupils.filter(fits).map(({ id, name }) => ({ pupil: id, name, className })),
    );
    return [...new Map(found.map((player) => [player.pupil, player])).values()];
  }

  /** Whether a pupil typed this name, and no teacher has allowed it. */
  awaitsTeacher({ id, name }: Pupil): boolean {
    return !STOCK_NAMES.includes(name) && !this.#listedByTeacher.has(id) && !this.#allowed.has(id);
  }
}

/** Gives the directory as the store has it now. It is built when first asked for after a change. */
export class Pupils {
  #directory?: Directory;

  constructor(private readonly store: Store) {
    store.subscribe(({ kinds }) => {
      if (DIRECTORY_KINDS.some((kind: Kind) => kinds.has(kind))) this.#directory = undefined;
    });
  }

  get directory(): Directory {
    const { store } = this;
    return (this.#directory ??= new Directory({
      class: store.all('class'),
      place: store.all('place'),
      pupil: store.all('pupil'),
      guest: store.all('guest'),
      merge: store.all('merge'),
      allowedName: store.all('allowedName'),
    }));
  }
}

/** What most work on pupils and lessons needs. */
export interface Records {
  readonly store: Store;
  readonly pupils: Pupils;
}
