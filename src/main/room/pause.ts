import { PAUSE_MINUTES } from '../../shared/contract/room';
import { freshId } from '../platform/entropy';
import { Stopwatch } from '../platform/stopwatch';
import type { Store } from '../store/store';
import { type Activity, MAX_RESUMED } from './activity';
import type { Presence } from './presence';

const MINUTE_MS = 60_000;

interface TimedPause {
  minutes: number;
  since: Stopwatch;
  isLifted: boolean;
}

function minutesLeftOf(pause?: TimedPause): number {
  return pause ? Math.max(0, pause.minutes - Math.floor(pause.since.elapsedMs / MINUTE_MS)) : 0;
}

/**
 * "Pause everyone". Each computer times a pause from when it first reads of it, and obeys it only
 * once. So it ends whatever becomes of the teacher's computer, and no copied file can repeat it.
 */
export class RoomPause {
  readonly #pauses = new Map<string, TimedPause>();
  /** The one that was begun on this computer. */
  #own?: string;
  #resumed: string[] = [];

  constructor(
    private readonly store: Store,
    private readonly presence: Presence,
  ) {}

  /** Missing unless this computer is paused. */
  get minutesLeft(): number | undefined {
    const [id] = this.#holding;
    return id === undefined ? undefined : minutesLeftOf(this.#pauses.get(id));
  }

  /** The same for any computer in the room. After a restart, the teacher's knows only from the others. */
  get minutesLeftInRoom(): number | undefined {
    const times = this.#inRoom.map((id) => minutesLeftOf(this.#pauses.get(id)) || PAUSE_MINUTES);
    return times.length > 0 ? Math.max(...times) : undefined;
  }

  /** What the other computers are told. */
  get activity(): Pick<Activity, 'pauses' | 'pausedBy' | 'resumed'> {
    const id = this.#own;
    const minutes = id === undefined ? 0 : minutesLeftOf(this.#pauses.get(id));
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
    this.#resumed = [...ended].slice(-MAX_RESUMED);
    this.#own = undefined;
    this.liftHere();
  }

  liftHere(): void {
    for (const id of this.#holding) this.#lift(id);
  }

  /** Takes in what the teachers' computers say. */
  follow(): void {
    const { teachers } = this.presence;
    for (const { pauses } of teachers)
      if (pauses && !this.#pauses.has(pauses.id)) this.#begin(pauses.id, pauses.minutes);
    const resumed = [...this.#resumed, ...teachers.flatMap(({ resumed = [] }) => resumed)];
    for (const id of this.#holding) if (resumed.includes(id)) this.#lift(id);
    if (this.#own && resumed.includes(this.#own)) this.#own = undefined;
  }

  /** The longest comes first. */
  get #holding(): string[] {
    return [...this.#pauses]
      .filter(([, pause]) => !pause.isLifted && minutesLeftOf(pause) > 0)
      .sort(([, a], [, b]) => minutesLeftOf(b) - minutesLeftOf(a))
      .map(([id]) => id);
  }

  get #inRoom(): string[] {
    const elsewhere = this.presence.others.flatMap(({ pausedBy }) => pausedBy ?? []);
    return [...this.#holding, ...elsewhere.filter((id) => !this.#resumed.includes(id))];
  }

  /** After a restart, a pause that was obeyed before goes on for what is left of its time. */
  #begin(id: string, minutes: number): void {
    const obeyed = this.store.get('pause', id);
    this.#pauses.set(id, {
      minutes: obeyed ? PAUSE_MINUTES : minutes,
      since: new Stopwatch(obeyed?.rev),
      isLifted: obeyed?.value.hasEnded ?? false,
    });
    if (!obeyed) this.store.write({ kind: 'pause', id, value: { hasEnded: false } });
  }

  #lift(id: string): void {
    const pause = this.#pauses.get(id);
    if (pause) pause.isLifted = true;
    this.store.write({ kind: 'pause', id, value: { hasEnded: true } });
  }
}
