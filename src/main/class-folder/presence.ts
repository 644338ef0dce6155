import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../platform/atomic-file';
import { freshId } from '../platform/entropy';
import { entriesOf } from '../platform/folders';
import { localDay } from '../platform/local-time';
import { compareText } from '../lessons/merge';

export const BEAT_MS = 5_000;
const GONE_AFTER_MS = 3 * BEAT_MS;
const TIDY_AFTER_MS = 600_000;
const NAME = /^[\da-f]{16}\.(\d{4}-\d\d-\d\d)$/;

/** The date given most often, and of equals the latest: a flat battery sets a clock back. */
export function agreedDay(days: readonly string[]): string | undefined {
  const votes = (day: string): number => days.filter((other) => other === day).length;
  return days.toSorted((a, b) => votes(b) - votes(a) || compareText(b, a))[0];
}

/**
 * Each running computer keeps touching a file whose name holds its idea of the date. Another
 * counts it as in while the file keeps changing, which needs no two clocks to agree.
 */
export class Presence {
  computers = 0;
  day?: string;
  readonly #id = freshId();
  readonly #seen = new Map<string, { stamp: number; changed: number }>();
  #ownDay = localDay();

  beat(folder: string): void {
    const path = join(folder, `${this.#id}.${this.#ownDay}`);
    replaceFile(path, '');
    // A network drive stamps files by its own clock, which is likelier to be right than ours.
    const stamp = lstatSync(path).mtimeMs;
    if (localDay(stamp) === this.#ownDay) return this.#look(folder, stamp);
    rmSync(path);
    this.#ownDay = localDay(stamp);
    replaceFile(join(folder, `${this.#id}.${this.#ownDay}`), '');
    this.#look(folder, stamp);
  }

  #look(folder: string, ownStamp: number): void {
    const now = performance.now();
    const days = entriesOf(folder).flatMap(({ name }) => {
      const day = NAME.exec(name)?.[1];
      const stamp = day && lstatSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
      if (!day || !stamp) return [];
      const seen = this.#seen.get(name);
      // At first sight, the stamps are all there is to go by.
      const age = seen ? 0 : Math.min(Math.abs(ownStamp - stamp), GONE_AFTER_MS);
      const changed = seen?.stamp === stamp ? seen.changed : now - age;
      this.#seen.set(name, { stamp, changed });
      if (now - changed > TIDY_AFTER_MS) rmSync(join(folder, name), { force: true });
      return now - changed < GONE_AFTER_MS - 1 ? day : [];
    });
    this.computers = days.length;
    this.day = agreedDay(days);
  }
}
