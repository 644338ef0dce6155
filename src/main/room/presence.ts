import { Stopwatch } from '../platform/stopwatch';
import type { Activity } from './activity';
import type { OpenedLine } from './line';

export const HEARTBEAT_MS = 60_000;
const ABSENT_AFTER_MS = 2.5 * HEARTBEAT_MS;

interface Writer {
  id: string;
  number: number;
  isTeacher: boolean;
  activity: Activity | null;
  lastHeard: Stopwatch;
}

const isPresent = ({ activity, lastHeard }: Writer): boolean =>
  activity !== null && lastHeard.elapsedMs < ABSENT_AFTER_MS;

/** The other computers that are running, and what each last said of itself. */
export class Presence {
  /** Signed and unsigned lines are kept apart, so that nobody can speak over a teacher. */
  readonly #writers = new Map<string, Writer>();

  get others(): Activity[] {
    // A pupil's computer signs its lines for as long as a teacher is at it.
    const inOrder = [...this.#writers.values()].sort((a, b) => a.number - b.number);
    const latest = new Map(inOrder.map((writer) => [writer.id, writer]));
    return [...latest.values()].filter(isPresent).flatMap(({ activity }) => activity ?? []);
  }

  /** Only these may command the room. */
  get teachers(): Activity[] {
    return [...this.#writers.values()]
      .filter((writer) => writer.isTeacher && isPresent(writer))
      .flatMap(({ activity }) => activity ?? []);
  }

  has(writer?: string): boolean {
    return this.hasTeacher(writer) || this.#isPresent(`false ${writer}`);
  }

  hasTeacher(writer?: string): boolean {
    return this.#isPresent(`true ${writer}`);
  }

  /** A line says what is going on only if it was seen to be added, or was written just now. */
  read({ writer, number, time, activity, isTeachers }: OpenedLine, wasSeenAdded: boolean): void {
    const key = `${isTeachers} ${writer}`;
    const known = this.#writers.get(key);
    if (activity === undefined || number <= (known?.number ?? -1)) return;
    const isFresh = wasSeenAdded || Math.abs(Date.now() - time) < ABSENT_AFTER_MS;
    this.#writers.set(key, {
      id: writer,
      number,
      isTeacher: isTeachers,
      activity: isFresh || (known && isPresent(known)) ? activity : null,
      lastHeard: new Stopwatch(),
    });
  }

  clear(): void {
    this.#writers.clear();
  }

  #isPresent(key: string): boolean {
    const writer = this.#writers.get(key);
    return writer !== undefined && isPresent(writer);
  }
}
