import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Random } from './random';

export const MAX_SEED = 2 ** 32 - 1;

/** Teachers prepare lessons on a seed, so the sequence must never change between releases. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}
