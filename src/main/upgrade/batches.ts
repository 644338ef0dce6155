import { noChanges } from '../store/intake';
import type { StoredRecord } from '../store/record';
import { BATCH_SIZE, type Store } from '../store/store';

/** Adds records a batch at a time, and counts what becomes of the rounds. */
export class Batches {
  readonly rounds = noChanges().rounds;
  readonly #waiting = new Set<StoredRecord>();

  constructor(private readonly store: Store) {}

  /** These go into the same batch. */
  add(...records: StoredRecord[]): void {
    for (const record of records) this.#waiting.add(record);
    if (this.#waiting.size >= BATCH_SIZE) this.flush();
  }

  flush(): void {
    if (this.#waiting.size === 0) return;
    const { fresh, known, deleted } = this.store.add([...this.#waiting]).rounds;
    this.#waiting.clear();
    this.rounds.fresh += fresh;
    this.rounds.known += known;
    this.rounds.deleted += deleted;
  }
}
