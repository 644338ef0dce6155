import type { Action } from '../../shared/contract/play';
import { message } from '../../shared/i18n';
import { UNNAMED } from '../../shared/names';
import { isFinished } from '../analysis/matches';
import {
  asking,
  isInMidMatch,
  matchOf,
  resumeMatch,
  type UnfinishedMatch,
} from '../game/interruptions';
import { outcomeOf } from '../game/rules';
import { go, nextPlayer, say, type Session, type SessionContext } from '../game/session';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { CurrentLesson } from '../lessons/current';
import {
  counts,
  hasPart,
  type PlayedMatch,
  readLesson,
  type StoredMatch,
  toMatchRecord,
} from '../lessons/matches';
import type { CurrentPlayer } from '../players/current-player';
import type { Records } from '../pupils/directory';
import { guestId, idOf } from '../pupils/guest-id';

export interface LessonMatchesDependencies extends Records {
  lock: Pick<TeacherLock, 'kiosk'>;
  current: CurrentLesson;
  player: CurrentPlayer;
}

/** It takes the place of "play again". */
const NEXT_PLAYER = message('room.nextPlayer');

/** Nothing for a match that can't go on: a knockout's, or one against a pupil's own robot. */
function toUnfinished({ id, friend, rounds }: PlayedMatch): UnfinishedMatch | undefined {
  const { opponent, matchRounds, firstTo, rung, rule, rules } = rounds[0];
  const isKnockouts = !id.includes('-');
  const hasNoOpponent = (opponent === 'robot' && !rung) || (opponent === 'friend' && !friend);
  if (isKnockouts || hasNoOpponent || !(matchRounds ?? firstTo)) return undefined;
  const name = friend?.side.value.name || UNNAMED.opponent;
  const pupil = friend?.side.pupil === guestId(name) ? undefined : friend?.side.pupil;
  return {
    setup: {
      opponent: opponent === 'robot' ? 'fair' : opponent,
      rounds: matchRounds ?? 1,
      firstTo,
      rules,
    },
    rung,
    rounds: rounds.map(({ playerShape, opponentShape }) => {
      const hands = { player: playerShape, opponent: opponentShape };
      return {
        ...{ hands, outcome: outcomeOf(hands), drawn: {}, against: opponent, mystery: rule },
        ...{ matchRounds, firstTo, rules, rung, friend: friend && { name, pupil } },
      };
    }),
  };
}

/**
 * Lets a match go on from its round, at any computer and after a restart, and holds pupils to
 * "One match each". Both follow from the stored rounds.
 */
export class LessonMatches {
  /** The stored ids of matches that went on here, by the turn at which they did. */
  readonly #resumedIds = new Map<number, string>();
  /** With names off, only this run knows whose a match is. */
  readonly #lastIds = new Map<string, string>();

  constructor(private readonly deps: LessonMatchesDependencies) {}

  /** The id under which the match that began at this turn is stored. */
  idOf(turn: number): string {
    // The letter keeps a spreadsheet from reading it as a number.
    return this.#resumedIds.get(turn) ?? `m${this.deps.player.launchId}-${turn}`;
  }

  /** Call when a round has been played. */
  noteRound({ player, playing }: Session): void {
    if (playing) this.#lastIds.set(idOf(player), this.idOf(playing.match));
  }

  /** The session after an action: back in the player's unfinished match, or kept from a second one. */
  applyLessonRules(
    before: Session,
    action: Action,
    after: Session,
    context: SessionContext,
  ): Session {
    const isAnswer = action.type === 'answer' || action.type === 'choose';
    const isNewMatch = after.playing?.match !== before.playing?.match;
    if (this.#isOver(before) && isAnswer && isNewMatch)
      return after.screen === 'goodbye' ? go(after, 'menu') : nextPlayer(before);
    if (this.#isOver(after)) return asking(after, NEXT_PLAYER);

    const { lock, current } = this.deps;
    const isInClass = lock.kiosk || current.facts.started !== undefined;
    const hasArrived = isInClass && before.screen === 'welcome' && after.screen !== 'welcome';
    const isCounted = isNewMatch && this.#counts(after);
    if ((!hasArrived && !isCounted) || isInMidMatch(after) || after.threw) return after;

    const theirs = this.#matchesOf(after);
    const counted = theirs.filter((match) => this.#isTheOneMatch(match));
    const { rounds } = current.facts;
    if (counted.some((match) => isFinished(toMatchRecord(match), rounds)))
      return isCounted ? say(go(after, 'menu'), message('greeting.matchDone')) : after;
    const left = counted.at(-1) ?? (hasArrived ? theirs.at(-1) : undefined);
    return (left && this.#resume(after, left, context)) ?? after;
  }

  #resume(session: Session, left: PlayedMatch, context: SessionContext): Session | undefined {
    const id = this.deps.pupils.directory.resolve(idOf(session.player));
    const isTheirSeat = left.friend?.owner.id !== id || left.player.owner.id === id;
    const canGoOn =
      isTheirSeat && left.rounds[0].game === 'match' && !isFinished(toMatchRecord(left));
    const unfinished = canGoOn ? toUnfinished(left) : undefined;
    const rounds = session.rounds.filter(({ match }) => this.idOf(match) !== left.id);
    const resumed = unfinished && resumeMatch({ ...session, rounds }, unfinished, context);
    if (resumed?.playing) this.#resumedIds.set(resumed.playing.match, left.id);
    return resumed;
  }

  /** Everyone who gives no name is "Player", so only this visit can speak for them. */
  #matchesOf({ player, rounds }: Session): PlayedMatch[] {
    const { deps } = this;
    const id = deps.pupils.directory.resolve(idOf(player));
    const isNamed = player.name !== UNNAMED.player;
    const ofThisVisit = rounds.map(({ match }) => this.idOf(match));
    const isTheirs = (match: StoredMatch): boolean =>
      isNamed &&
      (hasPart(id, match) ||
        (match.player.owner.name === '' && this.#lastIds.get(idOf(player)) === match.id));
    return readLesson(
      deps,
      deps.current.id,
      (match) => counts(match) && (ofThisVisit.includes(match.id) || isTheirs(match)),
    );
  }

  #isTheOneMatch({ rounds: [{ game, opponent, rung }] }: PlayedMatch): boolean {
    const { facts } = this.deps.current;
    return facts.oneMatch === true && game === 'match' && !rung && opponent === facts.opponent;
  }

  /** Whether the match on the table is the one that each pupil has one of. */
  #counts(session: Session): boolean {
    const { oneMatch, opponent } = this.deps.current.facts;
    const match = oneMatch ? matchOf(session) : undefined;
    return match !== undefined && !match.robot && match.opponent === opponent;
  }

  #isOver(session: Session): boolean {
    return this.#counts(session) && matchOf(session)?.result !== undefined;
  }
}
