import { Stopwatch } from '../platform/stopwatch';
import { DEFAULT_SETTINGS } from '../settings/schema';
import type { SettingsStore } from '../settings/store';
import type { TeacherLock } from './teacher-lock';

const COUNTDOWN_SECONDS = 20;

/** How long a kiosk, or a teacher's area with a PIN, has been left alone. Time asleep counts. */
export class IdleClock {
  #quiet = new Stopwatch();

  constructor(
    private readonly lock: TeacherLock,
    private readonly settings: SettingsStore,
  ) {}

  get quietMs(): number {
    return this.#quiet.elapsedMs;
  }

  /** Seconds left, once the countdown has begun. */
  get countdown(): number | undefined {
    const left = this.#secondsLeft;
    return left > 0 && left <= COUNTDOWN_SECONDS ? left : undefined;
  }

  get hasRunOut(): boolean {
    return this.#secondsLeft <= 0;
  }

  /** Call after anything a person did. */
  restart(): void {
    this.#quiet = new Stopwatch();
  }

  get #secondsLeft(): number {
    const { kiosk, teacherOpen, hasPin } = this.lock;
    const { idleSeconds } = this.settings.values;
    const mustLock = teacherOpen && (kiosk || hasPin);
    // Even with the idle time off, an open teacher's area must lock.
    const quietSeconds = idleSeconds || (mustLock ? DEFAULT_SETTINGS.idleSeconds : Infinity);
    if (!kiosk && !mustLock) return Infinity;
    return quietSeconds + COUNTDOWN_SECONDS - Math.floor(this.quietMs / 1000);
  }
}
