// Messages that both processes put together.
import type { Hands, MysteryRule } from './domain';
import { type Message, message } from './i18n';
import { goalByHand, type RungId } from './robots';

export function whyDecided(hands: Hands, outcome: 'win' | 'loss'): Message {
  return message(`reason.${outcome === 'win' ? hands.player : hands.opponent}`);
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
