import type { AnyShape, Shape } from '../../shared/domain';
import type { Seal } from '../../shared/view';
import { pickOne, type Random } from './random';
import type { PlayedRound } from './round';
import { outcomeOf } from './rules';

export type Sealer = (shape: AnyShape) => Seal;

/** An exercise's own numbers for the shapes: `first` stands for `shapes[0]`, and so on. */
export interface Numbering<S extends AnyShape = Shape> {
  first: number;
  shapes: readonly S[];
}

export interface Draw {
  shape: AnyShape;
  /** Missing when the shape was chosen by a rule. */
  number?: number;
}

export interface SealedPick extends Draw {
  seal: Seal;
}

export function draw({ first, shapes }: Numbering<AnyShape>, random: Random): Draw {
  const shape = pickOne(shapes, random);
  return { shape, number: first + shapes.indexOf(shape) };
}

export function sealPick(drawn: Draw, seal: Sealer): SealedPick {
  return { ...drawn, seal: seal(drawn.shape) };
}

export function reveal(pick: SealedPick, player: AnyShape): PlayedRound {
  const hands = { player, opponent: pick.shape };
  const drawn = { opponent: pick.number };
  return { hands, outcome: outcomeOf(hands), drawn, seal: pick.seal, against: 'fair' };
}
