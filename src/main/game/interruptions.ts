// What happens to a session without the player asking for it.
import { type Message, message } from '../../shared/i18n';
import { UNNAMED } from '../../shared/names';
import type { RungId } from '../../shared/robots';
import type { MatchBoard, MatchSetup } from '../../shared/view';
import { GAME_BY_ID } from './modes';
import type { PlayedRound } from './round';
import {
  act,
  begin,
  nextPlayer,
  say,
  type Session,
  type SessionContext,
  type SessionRound,
  start,
} from './session';
import { lastId } from './transcript';

/** The match on the table, if there is one. */
export function matchOf({ playing }: Session): MatchBoard | undefined {
  return playing && GAME_BY_ID[playing.id].board?.(playing.state).match;
}

export function isAskingForFriend({ playing }: Session): boolean {
  return playing?.state.question.id === 'friend-name';
}

export function isInMidMatch(session: Session): boolean {
  const match = matchOf(session);
  return match !== undefined && match.played.length > 0 && !match.result;
}

/** The same player begins again, in a new lesson. */
export function beginAgain(session: Session, news: Message, context: SessionContext): Session {
  const { turn, transcript } = session;
  const moved = begin(say({ ...session, turn: turn + 1, rounds: [] }, news), context);
  return { ...moved, turn: turn + 2, heard: lastId(transcript), threw: moved.rounds.length > 0 };
}

/** After the reveal: a player who is still told to wait for it has their guess marked instead. */
export function markWaitingGuess(session: Session, context: SessionContext): Session {
  const { turn, transcript, waitingGuess: kind } = session;
  if (!kind || transcript.at(-1)?.line.id !== 'mystery.askTeacher') return session;
  return act(session, turn, { type: 'guess', kind }, context);
}

/** A match as it was stored, which the player left before its end. */
export interface UnfinishedMatch {
  setup: MatchSetup;
  rung?: RungId;
  rounds: readonly PlayedRound[];
}

/** Puts the match on the table at its next round. Nothing if its opponent is no longer offered. */
export function resumeMatch(
  session: Session,
  { setup, rung, rounds }: UnfinishedMatch,
  context: SessionContext,
): Session | undefined {
  const robot = rung && context.extras.includes('ladder') && context.findRobot(rung, 'ladder');
  if (rung && !robot) return undefined;
  const { turn } = session;
  const earlier = rounds.map((round, place): SessionRound => ({
    ...round,
    game: 'match',
    match: turn,
    matchRound: place + 1,
  }));
  const { friend, mystery } = rounds[0] ?? {};
  const resumed = start({ ...session, rounds: [...session.rounds, ...earlier] }, 'match', {
    ...context,
    match: setup,
    challenge: robot ? { robot, from: 'ladder' } : undefined,
    soFar: { played: rounds.map(({ hands }) => hands), friend, mystery },
  });
  const news = message('greeting.resumed', { round: rounds.length + 1 });
  return say({ ...resumed, turn: turn + 1, threw: false }, news);
}

/** Puts the game's question in other words. */
export function asking(session: Session, prompt: Message): Session {
  const { playing } = session;
  if (!playing) return session;
  const state = { ...playing.state, question: { ...playing.state.question, prompt } };
  return { ...session, playing: { ...playing, state } };
}

/** The knockout, opened for the whole class by nobody in particular. */
export function atKnockout(session: Session): Session {
  return { ...nextPlayer(session), screen: 'knockout', player: { name: UNNAMED.player } };
}
