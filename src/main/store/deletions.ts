import { digestOf } from '../platform/entropy';
import type { ValueOf } from './kinds';
import type { Draft, StoredRecord } from './record';

export type Deletion = ValueOf<'deletion'>;
export type DeletionTarget = Deletion['targets'][number];

const NOTHING_TAKEN = -1;

export function namesPupil({ pupil, salt }: DeletionTarget, id: string): boolean {
  return pupil === (salt === undefined ? id : digestOf(salt + id));
}

/** What a set of deletions does to any record. The order of the deletions doesn't matter. */
export class Deletions {
  readonly #byPupil = new Map<string, DeletionTarget[]>();
  readonly #byLesson = new Map<string, DeletionTarget[]>();
  readonly #salted: DeletionTarget[] = [];
  readonly #listed = new Map<string, number>();
  readonly #reassigned = new Map<string, string>();
  /** Recognising a pupil takes a hash for each salted target, so it is done once. */
  readonly #saltedByPupil = new Map<string, DeletionTarget[]>();

  constructor(deletions: readonly Deletion[]) {
    for (const deletion of deletions) this.include(deletion);
  }

  include({ targets, listed, reassigned }: Deletion): void {
    for (const target of targets) {
      if (target.salt !== undefined) this.#salted.push(target);
      else if (target.pupil !== undefined) append(this.#byPupil, target.pupil, target);
      else if (target.lesson !== undefined) append(this.#byLesson, target.lesson, target);
    }
    this.#saltedByPupil.clear();
    for (const { kind, id, rev } of listed) {
      const key = `${kind} ${id}`;
      this.#listed.set(key, Math.max(rev, this.#listed.get(key) ?? NOTHING_TAKEN));
    }
    for (const { side, to } of reassigned) {
      const earlier = this.#reassigned.get(side);
      if (earlier === undefined || to < earlier) this.#reassigned.set(side, to);
    }
  }

  /** The record as it may stay: itself, a side that has gone to another pupil, or nothing. */
  survivorOf(given: StoredRecord): StoredRecord | undefined {
    const to = given.kind === 'side' ? this.#reassigned.get(given.id) : undefined;
    const record = to === undefined ? given : withoutName(given, to);
    return record.rev > this.lastRevisionTaken(record) ? record : undefined;
  }

  /** Infinity where the deletion is final. */
  lastRevisionTaken({ kind, id, pupil, lesson }: Draft): number {
    if (kind === 'deletion') return NOTHING_TAKEN;
    const targets = [
      ...(pupil === undefined ? [] : this.#targetsOf(pupil)),
      ...((lesson !== undefined && this.#byLesson.get(lesson)) || []),
    ].filter((target) => (target.lesson ?? lesson) === lesson);
    return Math.max(
      this.#listed.get(`${kind} ${id}`) ?? NOTHING_TAKEN,
      ...targets.map(({ upTo = Infinity }) => upTo),
    );
  }

  #targetsOf(pupil: string): DeletionTarget[] {
    const salted =
      this.#saltedByPupil.get(pupil) ?? this.#salted.filter((target) => namesPupil(target, pupil));
    if (this.#salted.length > 0) this.#saltedByPupil.set(pupil, salted);
    return [...(this.#byPupil.get(pupil) ?? []), ...salted];
  }
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  lists.set(key, [...(lists.get(key) ?? []), item]);
}

function withoutName(side: StoredRecord, pupil: string): StoredRecord {
  return side.kind === 'side' && side.value
    ? { ...side, pupil, value: { ...side.value, name: '' } }
    : side;
}

/** The record as it may stay in a room that has saved no names since that revision. */
export function withoutNamesSince(since: number, record: StoredRecord): StoredRecord | undefined {
  if (record.rev <= since) return record;
  if (record.kind === 'guest') return undefined;
  return record.kind === 'side' && record.value?.name ? withoutName(record, record.id) : record;
}
