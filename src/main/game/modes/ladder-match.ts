// What a match by hand on the ladder has that other matches lack.
import { CARDS, type Question } from '../../../shared/answers';
import type { Hands } from '../../../shared/domain';
import { type Message, message, picture } from '../../../shared/i18n';
import { describeGoal } from '../../../shared/phrases';
import { goalByHand, type RungId, RUNGS } from '../../../shared/robots';
import type { LadderBoard, Seal } from '../../../shared/view';
import { dealRuleCards, type RuleCard } from '../opponents/rule-cards';
import { outcomeOf, scoreOf } from '../rules';
import { seededRandom } from '../seeded';
import type { Challenge } from './mode';
import { PLAY_AGAIN } from './questions';

const MISSES_BEFORE_HINT = 2;

export interface LadderMatch {
  challenge?: Challenge;
  played: readonly Hands[];
  /** Dealt once the goal is met, if the star also takes the robot's rule. */
  cards?: readonly RuleCard[];
  picked?: RuleCard;
}

/** Whether the goal can still be met by winning every round that is left. */
function withinReach(rung: RungId, played: readonly Hands[]): boolean {
  const { rounds, wins } = goalByHand(rung);
  const { win, loss } = scoreOf(played);
  const most = win + rounds - played.length;
  return wins === undefined ? most > loss : most >= wins;
}

const isOver = (rung: RungId, played: readonly Hands[]): boolean =>
  played.length === goalByHand(rung).rounds;

/** For a player with no star. A match that was left once its goal was out of reach is a miss too. */
export function hintAfter(
  rung: RungId,
  matches: readonly (readonly Hands[])[],
): Message | undefined {
  const misses = matches.filter((played) => isOver(rung, played) || !withinReach(rung, played));
  if (misses.length < MISSES_BEFORE_HINT) return undefined;
  return message('ladder.hint', { hint: message(`ladder.${rung}.hint`) });
}

/** For a match that has just ended with `lastSeal`. Rocky's rule is too plain to ask for. */
export function cardsFor(
  { challenge, played }: LadderMatch,
  lastSeal?: Seal,
): RuleCard[] | undefined {
  const { rung, rules } = challenge?.robot ?? {};
  if (!rung || !rules || !lastSeal || rung.hasStar || rung.id === RUNGS[0]) return undefined;
  if (!withinReach(rung.id, played)) return undefined;
  // The seal is random too, and shuffling by it leaves a seeded lesson's picks as they are.
  return dealRuleCards(rules, played, seededRandom(parseInt(lastSeal.digest.slice(0, 8), 16)));
}

/** It is given only the revealed rounds, so it can't give the sealed pick away. */
function lineOf(rung: RungId, played: readonly Hands[], met?: boolean): Message {
  const last = played.at(-1);
  if (!last) return message(`ladder.${rung}.says`);
  if (met) return message(`ladder.${rung}.beaten`);
  const outcome = outcomeOf({ player: last.opponent, opponent: last.player });
  return message(`ladder.${rung}.${outcome}`);
}

export function ladderBoardOf(match: LadderMatch): LadderBoard | undefined {
  const { challenge, played, cards, picked } = match;
  if (!challenge?.robot.rung) return undefined;
  const { id, hasStar, next } = challenge.robot.rung;
  const isPicking = cards && !picked;
  const isDecided = isOver(id, played) && !isPicking;
  const met = isDecided ? withinReach(id, played) && !picked?.mistake : undefined;
  const tries = [...(challenge.earlier ?? []), ...(isDecided ? [played] : [])];
  const taunt = cards && !met && message(picked ? 'ladder.stillSecret' : 'ladder.dare');
  return {
    rung: id,
    met,
    cards: isPicking ? cards.map(({ rules }) => rules) : undefined,
    newStar: met === true && !hasStar,
    next: next && { name: next.name, look: next.look },
    says: taunt || lineOf(id, played, met),
    hint: met || hasStar ? undefined : hintAfter(id, tries),
  };
}

function questionAfter({ cards, met, next }: LadderBoard): Question {
  if (cards) return { id: 'rule', prompt: message('ladder.askRule'), choices: CARDS };
  if (!met) return PLAY_AGAIN;
  const choices = next ? (['next', 'again', 'back'] as const) : (['back', 'again'] as const);
  return { id: 'next-rung', prompt: message('ladder.askNext'), choices, highlighted: choices[0] };
}

/** What is said and asked after the last round, and again after a card is picked. */
export function ladderEnding(match: LadderMatch): { question: Question; lines: Message[] } {
  const board = ladderBoardOf(match);
  if (!board) return { question: PLAY_AGAIN, lines: [] };
  const { rung, met, newStar, hint } = board;
  const mistake = match.picked?.mistake;
  const lines: Message[] = [];
  if (mistake) {
    const { round, would, did } = mistake;
    const name = message(`ladder.${rung}.name`);
    lines.push(
      message('ladder.wrongCard', { name, round, would: picture(would), did: picture(did) }),
    );
  } else if (met === false) lines.push(message('ladder.missed'), describeGoal(rung));
  if (newStar) lines.push(message('ladder.star'));
  if (met && rung === RUNGS.at(-1)) lines.push(message('ladder.finale'));
  if (met === false && hint) lines.push(hint);
  return { question: questionAfter(board), lines };
}
