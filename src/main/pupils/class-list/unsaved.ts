import type { UnsavedClass } from '../../../shared/contract/class-lists';
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';
import type { Store } from '../../store/store';

/** Holds a class editor's unsaved changes through a lock or a reload. They are only in memory. */
export class UnsavedClassKeeper {
  #kept?: UnsavedClass | 'discarded';

  constructor(store: Store) {
    // A loaded register can hold a deleted pupil's name in any form, so a deletion discards it all.
    store.subscribe(({ deletedPupils }) => {
      if (deletedPupils.size > 0 && this.#kept) this.#kept = 'discarded';
    });
  }

  /** A later change in the same editor still holds what was pasted before the deletion. */
  keep(unsaved: UnsavedClass | undefined): void {
    if (!unsaved || this.#kept !== 'discarded') this.#kept = unsaved;
  }

  get(): UnsavedClass | undefined {
    if (this.#kept !== 'discarded') return this.#kept;
    this.#kept = undefined;
    return refuse(message('classList.unsavedDiscarded'));
  }
}
