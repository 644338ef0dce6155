// Messages that both processes put together.
import type { AnyHands, AnyShape, MysteryRule } from './domain';
import { type Message, message } from './i18n';
import { goalByHand, type RungId } from './robots';

export function whyBeats(winner: AnyShape, loser: AnyShape): Message {
  if (winner === 'lizard' || winner === 'spock') return message(`reason.${winner}`, { loser });
  const isUsual = loser !== 'lizard' && loser !== 'spock';
  return isUsual ? message(`reason.${winner}`) : message('reason.unusual', { winner });
}

export function whyDecided({ player, opponent }: AnyHands, outcome: 'win' | 'loss'): Message {
  return outcome === 'win' ? whyBeats(player, opponent) : whyBeats(opponent, player);
}

export function describeRule({ kind, favourite }: MysteryRule): Message {
  return kind === 'favourite'
    ? message('mystery.favours', { shape: favourite })
    : message('mystery.rule', { kind: message(`mystery.kinds.${kind}`) });
}

export function describeGoal(rung: RungId): Message {
  const { rounds, wins } = goalByHand(rung);
  return wins ? message('ladder.goal', { wins, rounds }) : message('ladder.goalLead');
}

/** A lesson's label, as an argument of a message. */
export function lessonName({ id, label }: { id: string; label?: string }): string | Message {
  const moment = /^\d{4}-\d\d-\d\d/.test(id) ? Date.parse(`${id.slice(0, 10)}T12:00`) : NaN;
  if (label !== undefined) return label;
  return Number.isNaN(moment)
    ? message('lessons.unnamed', { id })
    : message('lessons.ofDay', { moment });
}
