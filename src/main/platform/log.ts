import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const MAX_LOG_BYTES = 100_000;

/** Takes fixed phrases and codes only, never anything that was typed. */
export type Log = (event: string) => void;

export function openLog(folder: string): Log {
  const path = join(folder, 'roshambo.log');
  return (event) => {
    try {
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (size > MAX_LOG_BYTES) renameSync(path, join(folder, 'roshambo.old.log'));
      appendFileSync(path, `${new Date().toISOString()} ${event}\n`);
    } catch {
      // A full disk must not stop the game, and there is nowhere left to report it.
    }
  };
}
