import type { MysteryRule } from '../../shared/domain';
import { drawMysteryRule } from '../game/opponents/mystery';
import type { Random } from '../game/random';
import { seededRandom } from '../game/seeded';
import { digestOf } from '../platform/entropy';
import { factLinesOf, isDeclared, mergeFacts } from './facts';
import type { Storage } from './storage';

/** The current lesson's rule: the teacher's, or else the room's, or else one picked and stored here. */
export function mysteryRuleOf(
  { current, library, state, store }: Storage,
  random: Random,
): MysteryRule {
  const lines = factLinesOf(current.files);
  const declared = mergeFacts(lines.filter(isDeclared)).mystery;
  if (declared) return declared;

  const secret = library.pool && state.values.roomSecret;
  if (secret) {
    // Every computer works out the same rule, so none has to be first to pick it.
    const seed = parseInt(digestOf(current.id + JSON.stringify({ secret })).slice(0, 8), 16);
    return drawMysteryRule(seededRandom(seed));
  }
  const earlier = mergeFacts(lines).mystery;
  if (earlier) return earlier;
  const mystery = drawMysteryRule(random);
  store.append(current.id, { rev: 0, mystery });
  return mystery;
}
