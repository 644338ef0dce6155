import type { UnsavedClass } from '../../../shared/contract/class-lists';
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';

/** Holds a class editor's unsaved changes through a lock or a reload. They are only in memory. */
export class UnsavedClassKeeper {
  #kept?: { unsaved: UnsavedClass; deletions: number };

  /** `countDeletions` gives how many pupils have been deleted, here or anywhere in the room. */
  constructor(private readonly countDeletions: () => number) {}

  keep(unsaved: UnsavedClass | undefined): void {
    // The count is that of the first change, because a later one still holds what was pasted then.
    const deletions = this.#kept?.deletions ?? this.countDeletions();
    this.#kept = unsaved && { unsaved, deletions };
  }

  /** A loaded register can hold a deleted pupil's name in any form, so a deletion discards it all. */
  get(): UnsavedClass | undefined {
    if (!this.#kept || this.#kept.deletions === this.countDeletions()) return this.#kept?.unsaved;
    this.#kept = undefined;
    return refuse(message('classList.unsavedDiscarded'));
  }
}
