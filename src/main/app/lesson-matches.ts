import type { Action } from '../../shared/contract/play';
import { message } from '../../shared/i18n';
import { UNNAMED } from '../../shared/names';
import { isFinished, playedBy } from '../analysis/matches';
import { asking, isInMidMatch, matchOf, resumeMatch } from '../game/interruptions';
import { go, nextPlayer, say, type Session } from '../game/session';
import type { Recorder } from '../lessons/recorder';
import type { Storage } from '../lessons/storage';
import { playerId } from '../results/selection';
import { idOf } from './players';

interface Surroundings extends Storage {
  readonly recorder: Recorder;
}

/** It takes the place of "play again". */
const NEXT_PLAYER = message('room.nextPlayer');

/** Keeps a match that a pupil was taken away from, and holds pupils to "One match each". */
export class LessonMatches {
  #left = { lesson: '', erasures: {}, byPupil: new Map<string, Session>() };

  constructor(private readonly app: Surroundings) {}

  /** Call as a session leaves its match, which was begun in `lesson`. */
  keep(session: Session, lesson: string): void {
    const isNamed = session.player.name !== UNNAMED.player;
    if (isNamed && isInMidMatch(session) && lesson === this.app.current.id)
      this.#unfinished.set(idOf(session.player), session);
  }

  /** The session after an action: back in the player's unfinished match, or kept from a second one. */
  steer(before: Session, action: Action, after: Session): Session {
    const isAnswer = action.type === 'answer' || action.type === 'choose';
    if (this.#isOver(before) && isAnswer && after.playing?.match !== before.playing?.match)
      return after.screen === 'goodbye' ? go(after, 'menu') : nextPlayer(before);
    if (this.#isOver(after)) return asking(after, NEXT_PLAYER);
    const hasArrived = before.screen === 'welcome' && after.screen !== 'welcome';
    const isCounted = this.#beginsCountedMatch(before, after);
    if (!hasArrived && !isCounted) return after;

    const id = idOf(after.player);
    const left = this.#unfinished.get(id);
    const isDone = this.app.current.value.facts.oneMatch && this.#hasFinished(after);
    if (isDone) return isCounted ? say(go(after, 'menu'), message('greeting.matchDone')) : after;
    if (!left || (!hasArrived && !this.#counts(left))) return after;
    this.#unfinished.delete(id);
    const round = (matchOf(left)?.played.length ?? 0) + 1;
    return resumeMatch(after, left, message('greeting.resumed', { round }));
  }

  /** They go with their lesson, and with any erasure, as they hold names. */
  get #unfinished(): Map<string, Session> {
    const [lesson, { erasures }] = [this.app.current.id, this.app.notes];
    if (this.#left.lesson !== lesson || this.#left.erasures !== erasures)
      this.#left = { lesson, erasures, byPupil: new Map() };
    return this.#left.byPupil;
  }

  /** Whether the match on the table is the one that each pupil has one of. */
  #counts(session: Session): boolean {
    const { oneMatch, opponent } = this.app.current.value.facts;
    const match = matchOf(session);
    return oneMatch === true && match !== undefined && !match.robot && match.opponent === opponent;
  }

  #isOver(session: Session): boolean {
    return this.#counts(session) && matchOf(session)?.result !== undefined;
  }

  #beginsCountedMatch(before: Session, after: Session): boolean {
    return after.playing?.match !== before.playing?.match && this.#counts(after);
  }

  #hasFinished(session: Session): boolean {
    const { notes, recorder, current } = this.app;
    const { opponent, rounds } = current.value.facts;
    const isNamed = session.player.name !== UNNAMED.player;
    // Everyone who gives no name is "Player", so only this visit can speak for them.
    if (!isNamed)
      return session.rounds.some(
        (round) => round.against === opponent && round.matchRound === round.matchRounds,
      );
    return playedBy(playerId({ notes, recorder, session }), current.matches).some(
      (match) => match.game === 'match' && match.opponent === opponent && isFinished(match, rounds),
    );
  }
}
