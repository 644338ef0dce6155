import { PAUSE_MINUTES } from '../../shared/contract/room';
import { type Activity, MOST_RESUMED } from '../class-folder/activity';
import type { ClassFolder } from '../class-folder/class-folder';
import { freshId } from '../platform/entropy';

const MINUTE_MS = 60_000;

interface Pause {
  /** By this process's timer, which no clock can set. */
  endsAt: number;
  isLifted: boolean;
}

/**
 * "Pause everyone". Each computer times a pause from when it first hears of it, so the pause ends
 * whatever becomes of the teacher's computer, and no file can hold a room for longer.
 */
export class RoomPause {
  readonly #heard = new Map<string, Pause>();
  /** The one that was begun on this computer. */
  #own?: string;
  #resumed: string[] = [];
  #timer?: NodeJS.Timeout;

  /** `onTick` is called as each minute runs out. */
  constructor(
    private readonly app: { readonly classFolder: ClassFolder },
    private readonly onTick: () => void,
  ) {}

  /** Missing unless this computer is paused. */
  get minutesLeft(): number | undefined {
    const [id] = this.#holding;
    return id === undefined ? undefined : this.#minutesLeftOf(id);
  }

  /** The same for any computer in the room. After a restart, the teacher's knows only from the others. */
  get minutesLeftInRoom(): number | undefined {
    const times = this.#inRoom.map((id) => this.#minutesLeftOf(id) || PAUSE_MINUTES);
    return times.length > 0 ? Math.max(...times) : undefined;
  }

  /** What the others are told. */
  get activity(): Pick<Activity, 'pauses' | 'pausedBy' | 'resumed'> {
    const id = this.#own;
    const minutes = id === undefined ? 0 : this.#minutesLeftOf(id);
    return {
      pauses: id !== undefined && minutes > 0 ? { id, minutes } : undefined,
      pausedBy: this.#holding[0],
      resumed: this.#resumed,
    };
  }

  pauseEveryone(): void {
    this.resumeEveryone();
    this.#own = freshId();
    this.#begin(this.#own, PAUSE_MINUTES);
  }

  /** It ends every pause that there is, whoever began it. */
  resumeEveryone(): void {
    const ended = new Set([...this.#resumed, ...this.#inRoom, ...(this.#own ? [this.#own] : [])]);
    this.#resumed = [...ended].slice(-MOST_RESUMED);
    this.#own = undefined;
    this.liftHere();
    this.app.classFolder.pollSoon();
  }

  liftHere(): void {
    for (const pause of this.#heard.values()) pause.isLifted = true;
  }

  /** Takes in what the other computers say. */
  hear(): void {
    const others = this.#others;
    const announced = new Map(
      others.flatMap(({ pauses }) => (pauses ? [[pauses.id, pauses.minutes]] : [])),
    );
    const resumed = new Set([...this.#resumed, ...others.flatMap(({ resumed = [] }) => resumed)]);
    for (const [id, minutes] of announced) if (!this.#heard.has(id)) this.#begin(id, minutes);
    for (const [id, pause] of this.#heard) {
      if (resumed.has(id)) pause.isLifted = true;
      if (!announced.has(id) && this.#minutesLeftOf(id) === 0) this.#heard.delete(id);
    }
    if (this.#own && resumed.has(this.#own)) this.#own = undefined;
  }

  get #others(): Activity[] {
    return this.app.classFolder.others.map(({ activity }) => activity);
  }

  /** The longest comes first. */
  get #holding(): string[] {
    return [...this.#heard]
      .filter(([, { endsAt, isLifted }]) => !isLifted && endsAt > performance.now())
      .sort(([, a], [, b]) => b.endsAt - a.endsAt)
      .map(([id]) => id);
  }

  get #inRoom(): string[] {
    const elsewhere = this.#others.flatMap(({ pausedBy }) => pausedBy ?? []);
    return [...this.#holding, ...elsewhere.filter((id) => !this.#resumed.includes(id))];
  }

  #minutesLeftOf(id: string): number {
    const left = (this.#heard.get(id)?.endsAt ?? 0) - performance.now();
    return Math.max(0, Math.ceil(left / MINUTE_MS));
  }

  #begin(id: string, minutes: number): void {
    // Whole milliseconds, so that rounding can't make it a minute longer.
    const endsAt = Math.floor(performance.now()) + minutes * MINUTE_MS;
    this.#heard.set(id, { endsAt, isLifted: false });
    this.#awaitNextMinute();
  }

  #awaitNextMinute(): void {
    clearTimeout(this.#timer);
    const pause = this.#heard.get(this.#holding[0] ?? '');
    if (!pause) return;
    const tick = (): void => {
      this.#awaitNextMinute();
      this.onTick();
    };
    this.#timer = setTimeout(tick, ((pause.endsAt - performance.now()) % MINUTE_MS) + 1).unref();
  }
}
