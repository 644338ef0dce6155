import { localDay } from '../platform/local-time';
import type { LocalState } from '../settings/local-state';

const YEAR_MS = 365 * 86_400_000;

/** The date that lessons go by. It is the room's where that is known, as this clock may be wrong. */
export class RoomDay {
  /** The room's date holds for as long as this computer's own stays the same. */
  #known?: { own: string; room: string };
  /** Set while a teacher's lesson is under way. */
  isHeld = false;

  constructor(private readonly state: LocalState) {
    this.#known = state.values.roomDay;
  }

  get value(): string {
    const own = localDay();
    const before = this.#known;
    if (before?.own === own) return before.room;
    // A date that goes back, or leaps a year, is a clock being set and not a day that has ended.
    const passed = Date.parse(own) - Date.parse(before?.own ?? own);
    const wasSet = before && this.isHeld && (passed < 0 || passed > YEAR_MS);
    this.#known = { own, room: wasSet ? before.room : own };
    return this.#known.room;
  }

  set(room: string): void {
    if (room === this.value) return;
    this.#known = { own: localDay(), room };
    this.state.update({ roomDay: this.#known });
  }
}
