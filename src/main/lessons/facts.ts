import { compareText } from '../platform/order';
import type { LessonFile } from './file';
import { type FactLine, type Facts, isFactLine } from './format';

/** A version 1 fact has no `rev`. Later ones outrank earlier ones, and any later version all. */
const VERSION_ONE_STEP = 1e-6;
const LONGEST_STEP = 100;

/** A teacher's facts count from 1. Below that is what one computer drew for itself. */
export const isDeclared = ({ rev = 0 }: FactLine): boolean => rev >= 1;

/**
 * The app counts up by ones, so a number far past all the others was typed in. Ignoring it leaves
 * the teacher's next number always the highest.
 */
export function highestBelieved(counts: readonly number[]): number {
  return counts
    .toSorted((a, b) => a - b)
    .reduce((highest, count) => (count <= highest + LONGEST_STEP ? count : highest), 0);
}

/** The distinct lines of these files, in the order in which they outrank each other, the winner last. */
export function factLinesOf(files: readonly LessonFile[]): FactLine[] {
  const lines = files.flatMap(({ entries }) =>
    entries
      .filter(isFactLine)
      .map((line, place): FactLine => ({ rev: place * VERSION_ONE_STEP, ...line })),
  );
  const highest = highestBelieved(lines.map(({ rev = 0 }) => rev));
  return [...new Map(lines.map((line) => [JSON.stringify(line), line]))]
    .filter(([, { rev = 0 }]) => rev <= highest)
    .sort(([textA, a], [textB, b]) => (a.rev ?? 0) - (b.rev ?? 0) || compareText(textA, textB))
    .map(([, line]) => line);
}

export function mergeFacts(lines: readonly FactLine[]): Facts & { rev: number } {
  return lines.reduce<Facts & { rev: number }>((facts, line) => Object.assign(facts, line), {
    rev: 0,
  });
}

/** Whether a teacher has set the class a mystery, and not yet given the answer. */
export const keepsMystery = ({ started, opponent, revealed }: Facts): boolean =>
  started !== undefined && opponent === 'mystery' && !revealed;

/** Those of the lines that have the last word on some fact. */
export function decidingLines(lines: readonly FactLine[]): FactLine[] {
  const lastWords = new Map(
    lines.flatMap((line) => Object.keys(line).map((fact) => [fact, line] as const)),
  );
  const deciding = new Set(lastWords.values());
  return lines.filter((line) => deciding.has(line));
}
