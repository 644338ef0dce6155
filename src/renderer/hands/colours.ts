import type { HandColour } from '../../shared/settings';

/** For each colour, one that is easy to tell from it. */
const CONTRASTING: Record<HandColour, HandColour> = {
  yellow: 'pink',
  peach: 'green',
  tan: 'pink',
  brown: 'yellow',
  green: 'pink',
  pink: 'yellow',
};

/** The friend's own colour, unless they have none or it is the player's too. */
export function friendColourOf(player: HandColour, friend?: HandColour): HandColour {
  return friend && friend !== player ? friend : CONTRASTING[player];
}
