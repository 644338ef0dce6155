import type { MysteryRule } from '../../shared/domain';
import { drawMysteryRule } from '../game/opponents/mystery';
import { seededRandom } from '../game/seeded';
import { freshId } from '../platform/entropy';
import { UserError } from '../platform/errors';
import type { FactLine } from './format';
import { digestOf } from './identity';
import { uniteFacts } from './merge';
import type { Notes } from '../notes/notes';

/** A teacher's facts count from 1. Below that is what one computer drew for itself. */
export const isDeclared = ({ rev = 0 }: FactLine): boolean => rev >= 1;

/** A lesson's rule: the teacher's, or else the room's, or else one drawn here before. */
export function knownRule(
  lesson: string,
  facts: readonly FactLine[],
  room?: Notes,
): MysteryRule | undefined {
  const declared = uniteFacts(facts.filter(isDeclared)).mystery;
  const secret = room?.all('room')[0]?.value;
  if (declared || !secret) return declared ?? uniteFacts(facts).mystery;
  // Every computer works out the same rule, so none has to be first to draw it.
  const seed = parseInt(digestOf(lesson + JSON.stringify(secret)).slice(0, 8), 16);
  return drawMysteryRule(seededRandom(seed));
}

/** The first computer makes it, and each keeps it, for days on which the share is down. */
export function keepRoomSecret(notes: Notes): void {
  const [secret] = notes.all('room');
  try {
    if (!secret) notes.put('room', 'secret', { secret: freshId() });
    else if (![...notes.own.values()].includes(secret)) notes.keep(secret);
  } catch (error) {
    // A full disk is reported when a round is saved.
    if (!(error instanceof UserError)) throw error;
  }
}
