// What a match by hand on the ladder has that other matches lack.
import type { Question } from '../../../shared/answers';
import type { Hands } from '../../../shared/domain';
import { type Message, message } from '../../../shared/i18n';
import { goalByHand, type RungId } from '../../../shared/robots';
import type { LadderBoard } from '../../../shared/view';
import { outcomeOf, scoreOf } from '../rules';
import type { Challenge } from './mode';

const MISSES_BEFORE_HINT = 2;

export const NEXT_OR_AGAIN: Question = {
  id: 'next-rung',
  prompt: message('ladder.askNext'),
  choices: ['next', 'again'],
  highlighted: 'next',
};

/** Whether the goal can still be met by winning every round that is left. */
function withinReach(rung: RungId, played: readonly Hands[]): boolean {
  const { rounds, wins } = goalByHand(rung);
  const { win, loss } = scoreOf(played);
  const most = win + rounds - played.length;
  return wins === undefined ? most > loss : most >= wins;
}

/** A match that was left once its goal was out of reach counts as lost too. */
export function hintAfter(
  rung: RungId,
  matches: readonly (readonly Hands[])[],
): Message | undefined {
  const misses = matches.filter((played) => !withinReach(rung, played)).length;
  if (misses < MISSES_BEFORE_HINT) return undefined;
  return message('ladder.hint', { hint: message(`ladder.${rung}.hint`) });
}

/** It is given only the revealed rounds, so it can't give the sealed pick away. */
function lineOf(rung: RungId, played: readonly Hands[], met?: boolean): Message {
  const last = played.at(-1);
  if (!last) return message(`ladder.${rung}.says`);
  if (met) return message(`ladder.${rung}.beaten`);
  const outcome = outcomeOf({ player: last.opponent, opponent: last.player });
  return message(`ladder.${rung}.${outcome}`);
}

export function ladderBoardOf(
  { robot, earlier = [] }: Challenge,
  played: readonly Hands[],
): LadderBoard | undefined {
  if (!robot.rung) return undefined;
  const { id, hasStar, next } = robot.rung;
  const over = played.length === goalByHand(id).rounds;
  const met = over ? withinReach(id, played) : undefined;
  return {
    rung: id,
    met,
    newStar: met === true && !hasStar,
    next: next && { name: next.name, look: next.look },
    says: lineOf(id, played, met),
    hint: met || hasStar ? undefined : hintAfter(id, over ? [...earlier, played] : earlier),
  };
}
