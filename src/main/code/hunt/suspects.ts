/**
 * The lines that are still suspected after some wrong guesses. The first guess earns only the bug's
 * clue, and each later one rules out about half of the lines.
 */
export function suspectsAfter(
  wrongGuesses: number,
  lines: readonly number[],
  guilty: readonly number[],
): readonly number[] {
  if (wrongGuesses < 2) return lines;
  const size = Math.max(guilty.length, Math.ceil(lines.length / 2));
  const from = lines.indexOf(guilty[0] ?? 0);
  // The bug may lie across the two halves.
  const stretches = [lines.slice(0, size), lines.slice(-size), lines.slice(from, from + size)];
  const closer = stretches.find((stretch) => guilty.every((line) => stretch.includes(line)));
  return suspectsAfter(wrongGuesses - 1, closer ?? lines, guilty);
}
