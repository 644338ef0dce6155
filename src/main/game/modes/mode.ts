import type { Answer, Question } from '../../../shared/answers';
import type { AnyHands, Hands, MysteryRule, Side } from '../../../shared/domain';
import type { Message, Translator } from '../../../shared/i18n';
import type { Character, RobotPlace, RungId } from '../../../shared/robots';
import type { Board, MatchSetup, Place } from '../../../shared/view';
import type { LessonPupils } from '../greeting';
import type { Random } from '../random';
import type { Person, PlayedRound } from '../round';
import type { SealedPick, Sealer } from '../seal';

/** A robot that is played by hand. */
export interface Rival extends Character {
  /** On the ladder: whether the player has its star by hand, and who can be played above it. */
  rung?: { id: RungId; hasStar: boolean; next?: Character };
}

/** A match by hand from the ladder or the workshop. */
export interface Challenge {
  robot: Rival;
  from: RobotPlace;
  /** The player's earlier matches against it on the ladder, in this visit. */
  earlier?: readonly (readonly Hands[])[];
}

/** How far a match had got when it was left. */
interface MatchSoFar {
  played: readonly AnyHands[];
  friend?: Person;
  mystery?: MysteryRule;
}

/** All that a game may use from outside itself. */
export interface GameContext {
  player: string;
  random: Random;
  seal: Sealer;
  match: MatchSetup;
  /** Takes the place of `match`. */
  challenge?: Challenge;
  /** Set when the match goes on from here. */
  soFar?: MatchSoFar;
  /** The robot that this player may take on from there, if there is one. */
  findChallenge(id: string, from: RobotPlace): Challenge | undefined;
  mysteryRule(): MysteryRule;
  roll: LessonPupils;
  /** For understanding what is typed. */
  translator: Translator;
  /** This player's earlier rounds against the mind reader. */
  readRounds: readonly Hands[];
}

export interface GameState {
  question: Question;
  pick?: SealedPick;
}

/** What the player typed or pressed. */
export interface Input {
  text: string;
  /** The one choice that it stands for, if there is one. */
  choice?: Answer;
  side?: Side;
  /** Who a chosen name stands for. See the action `answer`. */
  pupil?: string | null;
}

export interface Step<State> {
  /** Missing when the player is done. */
  state?: State;
  /** Where they go then, if not to the goodbye. */
  leaveTo?: Place;
  lines?: readonly Message[];
  round?: PlayedRound;
  /** Keeps the question and its answer out of the transcript. */
  quiet?: boolean;
  /** Begins another match, and clears the last round from the table. */
  fresh?: boolean;
}

export interface Game<State extends GameState = GameState> {
  start(context: GameContext): Step<State>;
  answer(state: State, input: Input, context: GameContext): Step<State>;
  /** What the screen may show besides the question and the last round. */
  board?(state: State): Board;
}
