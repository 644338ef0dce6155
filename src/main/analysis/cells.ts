// The nine pairs of shapes, as the cells of a grid with a row for each of the player's.
import {
  type AnyHands,
  type AnyShape,
  type Hands,
  type Outcome,
  SHAPES,
} from '../../shared/domain';
import { hasUsualShapes, outcomeOf } from '../game/rules';

export const CELLS: readonly { hands: Hands; outcome: Outcome }[] = SHAPES.flatMap((player) =>
  SHAPES.map((opponent) => ({
    hands: { player, opponent },
    outcome: outcomeOf({ player, opponent }),
  })),
);

export function cellOf({ player, opponent }: Hands): number {
  return SHAPES.indexOf(player) * 3 + SHAPES.indexOf(opponent);
}

/** Years of rounds share the nine objects, and so take little memory. */
export function handsOf(player: AnyShape, opponent: AnyShape): AnyHands {
  const hands = { player, opponent };
  return (hasUsualShapes(hands) && CELLS[cellOf(hands)]?.hands) || hands;
}

/** The same round from the opponent's side. */
export const turned = ({ player, opponent }: AnyHands): AnyHands => handsOf(opponent, player);
