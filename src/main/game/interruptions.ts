// What happens to a session without the player asking for it.
import type { Message } from '../../shared/i18n';
import { UNNAMED } from '../../shared/names';
import type { MatchBoard } from '../../shared/view';
import { GAME_BY_ID } from './modes';
import { act, begin, nextPlayer, say, type Session, type SessionContext } from './session';
import { lastId } from './transcript';

/** The match on the table, if there is one. */
export function matchOf({ playing }: Session): MatchBoard | undefined {
  return playing && GAME_BY_ID[playing.id].board?.(playing.state).match;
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

/** Puts back the match that was on the table in `left`, sealed pick and all. */
export function resumeMatch(session: Session, left: Session, news: Message): Session {
  const rounds = left.visitId === session.visitId ? session.rounds : left.rounds;
  return say({ ...session, screen: 'game', playing: left.playing, rounds, threw: false }, news);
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
