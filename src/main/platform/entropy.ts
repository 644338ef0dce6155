import { hash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../game/random';
import type { Sealer } from '../game/seal';
import { seededRandom } from '../game/seeded';

export function randomSource(seed?: number): Random {
  return seed === undefined ? (bound) => randomInt(bound) : seededRandom(seed);
}

/** The salt never comes from the seed: with a known salt, three tries would open any seal. */
export const seal: Sealer = (shape) => {
  const proof = `${shape}:${randomBytes(16).toString('hex')}`;
  return { proof, digest: hash('sha256', proof) };
};

export function digestOf(text: string): string {
  return hash('sha256', text).slice(0, 16);
}

/** Long enough that no two computers ever make the same one. */
export function freshId(): string {
  return randomBytes(8).toString('hex');
}
