const MINUTE_MS = 60_000;

/** Minutes east of UTC at that moment, by this computer's zone. */
export function offsetAt(moment: number): number {
  return 0 - new Date(moment).getTimezoneOffset();
}

/** What a wall clock showed, as `2026-03-03T21:59:00`. Empty for a moment that is none. */
export function wallClock(moment: number, offset = offsetAt(moment)): string {
  const shown = new Date(moment + offset * MINUTE_MS);
  return Number.isNaN(shown.getTime()) ? '' : shown.toISOString().slice(0, 19);
}

export function localDay(moment = Date.now(), offset?: number): string {
  return wallClock(moment, offset).slice(0, 10);
}

export const DAY_MS = 86_400_000;
