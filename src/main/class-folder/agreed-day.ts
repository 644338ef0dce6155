import { compareText } from '../platform/order';

/** This program didn't exist before, so an earlier date comes from a flat battery. */
const FIRST_POSSIBLE_DAY = '2026-01-01';

/** The date given most often. Of equals the earliest, since a clock that is years ahead can't be told otherwise. */
export function agreedDay(days: readonly string[]): string | undefined {
  const possible = days.filter((day) => day >= FIRST_POSSIBLE_DAY);
  const given = possible.length > 0 ? possible : days;
  const votes = (day: string): number => given.filter((other) => other === day).length;
  return [...new Set(given)].sort((a, b) => votes(b) - votes(a) || compareText(a, b))[0];
}
