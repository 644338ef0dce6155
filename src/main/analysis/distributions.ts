export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

const LOG_FACTORIALS = new Float64Array(1_001);
for (let n = 2; n < LOG_FACTORIALS.length; n += 1)
  LOG_FACTORIALS[n] = (LOG_FACTORIALS[n - 1] ?? 0) + Math.log(n);

/** Past the table, Stirling's series is as precise as a number can be. */
export function logFactorial(n: number): number {
  return LOG_FACTORIALS[n] ?? n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n);
}

/** The chance of each number of wins, from none to all, when a round is won with `chance`. */
export function chancesOfWins(rounds: number, chance: number): number[] {
  return Array.from({ length: rounds + 1 }, (_, wins) => {
    const ways = logFactorial(rounds) - logFactorial(wins) - logFactorial(rounds - wins);
    return Math.exp(ways + wins * Math.log(chance) + (rounds - wins) * Math.log(1 - chance));
  });
}
