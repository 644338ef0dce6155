import { SvelteMap } from 'svelte/reactivity';
import type {
  ClassEdit,
  EditedPupil,
  RowChange,
  SchoolClass,
  UnsavedClass,
} from '../../../shared/contract/class-lists';
import type { PupilSummary } from '../../../shared/contract/pupils';
import { numberNamesakes } from '../../../shared/similar-names';
import { matchRegister, nameFinder } from './matching';

export interface DraftRow {
  key: string;
  name: string;
  /** The pupil that the row stands for. With none, a new one. */
  pupilId?: string;
  /** Their name on the saved list, if they are on it. */
  savedName?: string;
  /** It comes from the saved list, and so can't be linked to anybody else. */
  isSaved: boolean;
  removed: boolean;
  moveTo?: string;
}

export type Candidate = Pick<PupilSummary, 'id' | 'name'> & Partial<PupilSummary>;

interface ImportedList {
  readonly pupils: { key: string; name: string }[];
}

/** A class as the teacher is editing it: the saved list, a newer register, and changes to both. */
export class ClassDraft {
  name = $state('');
  /** Everybody who has played or is listed. They arrive a moment after the editor opens. */
  known = $state.raw<PupilSummary[]>([]);

  readonly #saved: SchoolClass['pupils'];
  readonly #register: ImportedList;
  readonly #changes = new SvelteMap<string, RowChange>();
  #added = $state<string[]>([]);
  #removesMissing = $state<boolean>();

  constructor(
    private readonly original: SchoolClass | undefined,
    register: ImportedList,
  ) {
    this.name = original?.name ?? '';
    this.#saved = original?.pupils ?? [];
    this.#register = register;
  }

  readonly #matches = $derived.by(() =>
    matchRegister(
      this.#register.pupils.map(({ name }) => name),
      this.#saved,
    ),
  );

  readonly #findOutsiders = $derived.by(() =>
    nameFinder(this.known.filter(({ id }) => !this.#saved.some((pupil) => pupil.id === id))),
  );
  readonly #findClassmates = $derived.by(() => nameFinder(this.#saved));

  readonly rows: DraftRow[] = $derived.by(() => {
    const chosen = [...this.#register.pupils.map(({ key }) => key), ...this.#added].map(
      (key) => this.#changes.get(key)?.pupilId,
    );
    const loaded = this.#register.pupils.map(({ key, name }, index) => {
      const match = this.#matches[index];
      return this.#newRow(key, name, chosen.includes(match) ? undefined : match);
    });
    const added = this.#added.map((key) => this.#newRow(key, ''));
    const linked = [...loaded, ...added].map(({ pupilId }) => pupilId);
    const saved = this.#saved
      .filter(({ id }) => !linked.includes(id))
      .map(({ id, name }) => ({
        ...{
          key: id,
          name,
          pupilId: id,
          savedName: name,
          isSaved: true,
          removed: this.removesMissing,
        },
        ...this.#changes.get(id),
      }));
    return this.removesMissing ? [...loaded, ...saved, ...added] : [...saved, ...loaded, ...added];
  });

  readonly #holders = $derived(new SvelteMap(this.rows.map((row) => [row.pupilId, row])));

  /** The rows that will be on this class's list. */
  readonly staying = $derived.by(() => this.rows.filter((row) => this.#isKept(row) && !row.moveTo));
  readonly #numbered = $derived.by(() =>
    numberNamesakes(this.staying.map((row) => this.#withNumber(row))),
  );
  readonly arriving = $derived(this.staying.filter(({ savedName }) => !savedName));
  readonly leaving = $derived(
    this.rows.filter((row) => row.savedName && (row.removed || row.moveTo)),
  );

  /** A register with half of the class is a newer one. A few names are late pupils. */
  get removesMissing(): boolean {
    if (this.#register.pupils.length === 0) return false;
    return this.#removesMissing ?? 2 * this.#matches.filter(Boolean).length >= this.#saved.length;
  }

  set removesMissing(removes: boolean) {
    this.#removesMissing = removes;
  }

  get hasMissing(): boolean {
    return this.#register.pupils.length > 0 && this.rows.some(({ isSaved }) => isSaved);
  }

  get isChanged(): boolean {
    const { name, pupils } = this.toEdit();
    return (
      JSON.stringify([name, pupils]) !==
      JSON.stringify([this.original?.name ?? '', this.#saved.map(({ id, name }) => ({ id, name }))])
    );
  }

  get edits(): UnsavedClass['edits'] {
    return {
      name: this.name,
      changes: [...this.#changes],
      added: [...this.#added],
      removesMissing: this.#removesMissing,
    };
  }

  restore({ name, changes, added, removesMissing }: UnsavedClass['edits']): void {
    this.name = name;
    for (const [key, change] of changes) this.#changes.set(key, change);
    this.#added = added;
    this.#removesMissing = removesMissing;
  }

  add(): void {
    this.#added.push(`added ${this.#added.length}`);
  }

  change(key: string, change: RowChange): void {
    this.#changes.set(key, { ...this.#changes.get(key), ...change });
  }

  /** The name that the row will be saved under, if a namesake makes it another. */
  numberedName(row: DraftRow): string | undefined {
    const name = this.#numbered[this.staying.indexOf(row)];
    return name === row.name ? undefined : name;
  }

  /** Whom a row could be linked to, its present pupil included. */
  candidatesFor(row: DraftRow): Candidate[] {
    const isUnchanged = row.savedName === row.name && !this.#changes.has(row.key);
    if (row.isSaved || isUnchanged) return [];
    const isLoaded = !this.#added.includes(row.key);
    const holderOf = ({ id }: Candidate): DraftRow | undefined => this.#holders.get(id);

    const present = [...this.#saved, ...this.known].find(({ id }) => id === row.pupilId) ?? [];
    // A second Sam who is added by hand is not the first. Two Sams in a register can change places.
    const classmates = this.#findClassmates(row.name).filter((pupil) =>
      isLoaded
        ? holderOf(pupil)?.isSaved || holderOf(pupil)?.name !== pupil.name
        : holderOf(pupil)?.removed,
    );
    // A pupil who is missing from the register may be in it under quite another name.
    const missing = this.#saved.filter(
      (pupil) => isLoaded && !row.savedName && holderOf(pupil)?.removed,
    );
    const outsiders = this.#findOutsiders(row.name).filter((pupil) => !holderOf(pupil));
    const all = [...classmates, ...outsiders, ...missing, ...[present].flat()];
    return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
  }

  /** Somebody's name fits this new row's, and the teacher has not said that it is them. */
  hasOffer(row: DraftRow): boolean {
    if (row.pupilId || row.removed) return false;
    const fitting = [...this.#findClassmates(row.name), ...this.#findOutsiders(row.name)];
    return fitting.length > 0 && this.candidatesFor(row).some((pupil) => fitting.includes(pupil));
  }

  /** Whoever had that pupil gives them up. */
  link(row: DraftRow, pupilId: string | undefined): void {
    const holder = this.rows.find((other) => !other.isSaved && other.pupilId === pupilId);
    if (pupilId && holder && holder.key !== row.key)
      this.change(holder.key, { pupilId: row.pupilId });
    this.change(row.key, { pupilId });
  }

  toEdit(): ClassEdit {
    const kept = this.rows.filter((row) => this.#isKept(row));
    const pupils = kept.map((row): EditedPupil => {
      const { pupilId, savedName, moveTo } = row;
      const name = this.#withNumber(row);
      const isTyped = !savedName && this.known.some(({ id, typed }) => id === pupilId && typed);
      return isTyped ? { typedId: pupilId, name, moveTo } : { id: pupilId, name, moveTo };
    });
    const removed = this.#saved
      .map(({ id }) => id)
      .filter((id) => !kept.some(({ pupilId }) => pupilId === id));
    return { id: this.original?.id, opened: this.original, name: this.name, pupils, removed };
  }

  /** The register says "Sam Lee" for the pupil who has been "Sam Lee 2" all year. */
  #withNumber({ name, savedName, isSaved }: DraftRow): string {
    const lacksNumber =
      !isSaved && savedName?.startsWith(name) && /^ \d+$/.test(savedName.slice(name.length));
    return lacksNumber && savedName ? savedName : name;
  }

  /** A new row that was left empty is nobody. */
  #isKept({ removed, name, pupilId }: DraftRow): boolean {
    return !removed && (name.trim() !== '' || pupilId !== undefined);
  }

  #newRow(key: string, name: string, match?: string): DraftRow {
    const row = {
      key,
      name,
      pupilId: match,
      isSaved: false,
      removed: false,
      // What the teacher did to this pupil before loading the register still holds.
      ...this.#changes.get(match ?? ''),
      ...this.#changes.get(key),
    };
    return { ...row, savedName: this.#saved.find(({ id }) => id === row.pupilId)?.name };
  }
}
