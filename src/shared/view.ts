import type { Question } from './answers';
import type { PicturedPlayer } from './contract/access';
import {
  type AnyHands,
  type Extra,
  EXTRAS,
  type GameId,
  type MysteryKind,
  type OpponentId,
  type Outcome,
  type RoundOpponent,
  type RuleSetId,
  type Score,
  type Side,
} from './domain';
import type { Message } from './i18n';
import type { KnockoutView } from './knockout';
import type { KnownPlayer } from './known-player';
import type { NextQuestion } from './quiz';
import type { Character, RobotPlace, Rule, RungId } from './robots';
import type { HandColour, Preferences } from './settings';

export const PLACES = ['menu', 'results', 'lab', ...EXTRAS, 'goodbye'] as const;
export type Place = (typeof PLACES)[number];
export type Screen = Place | 'welcome' | 'setup' | 'game' | 'quiz';

export interface Seal {
  /** `shape:salt`. Secret until the reveal. */
  proof: string;
  /** The proof's SHA-256. Public. */
  digest: string;
}

/** Something that the computer noticed: a short line, and more for whoever asks. */
export interface Remark {
  line: Message;
  detail?: Message;
}

export interface MatchSetup {
  opponent: OpponentId;
  rounds: number;
  /** With this, the match goes on until one side has that many wins or points, and `rounds` is unused. */
  firstTo?: number;
  /** Missing for the standard ones. */
  rules?: RuleSetId;
}

/** A round that has been revealed. */
export interface Round {
  hands: AnyHands;
  outcome: Outcome;
  /** The numbers drawn for the hands that were left to chance. */
  drawn: Partial<Record<Side, number>>;
}

export interface LadderBoard {
  rung: RungId;
  /** Whether the star is earned. Set once the last round is played, and any card is picked. */
  met?: boolean;
  /** While the player is asked for the robot's rule: the rules on each card. */
  cards?: readonly Rule[][];
  newStar: boolean;
  /** Who is on the rung above. */
  next?: Pick<Character, 'name' | 'look'>;
  /** The robot's latest line. */
  says: Message;
  hint?: Message;
}

export interface MatchBoard extends Pick<MatchSetup, 'rounds' | 'firstTo' | 'rules'> {
  opponent: RoundOpponent;
  /** Who it is, in a match from the ladder or the workshop. That may be the mind reader. */
  robot?: Omit<Character, 'rules'>;
  /** The place that such a match leads back to. */
  from?: RobotPlace;
  ladder?: LadderBoard;
  friend?: string;
  friendColour?: HandColour;
  friendCostume?: RungId | null;
  played: readonly AnyHands[];
  outcomes: readonly Outcome[];
  score: Score;
  /** Each side's, under rules that count points. */
  points?: Record<Side, number>;
  /** Who has picked this round, between friends. */
  ready?: Side;
  /** Set once the last round is played. */
  result?: Outcome;
  /** What the mind reader has to say. */
  remarks: readonly Remark[];
}

export type IntegerFault =
  'empty' | 'no-digits' | 'sign' | 'gap' | 'other-digit' | 'not-digit' | 'too-long';

export type IntegerBoard =
  { value: string } | { fault: IntegerFault; before: string; culprit: string; after: string };

export interface Board {
  match?: MatchBoard;
  integer?: IntegerBoard;
}

export interface GameView extends Board {
  id: GameId;
  /** The digest of the computer's pick, while it is sealed. */
  sealed?: string;
  /** The last seal that was opened. */
  opened?: Seal;
  round?: Round;
}

export interface Entry {
  id: number;
  line: Message;
  /** A question with its answer, as opposed to something the game said. */
  echo: boolean;
}

export interface SessionView {
  /** Names the current question. An action that names another is stale. */
  turn: number;
  /** Changes with the player. */
  visitId: number;
  screen: Screen;
  player: string;
  score: Score;
  /** Whether the last action played a round. */
  threw: boolean;
  question?: Question;
  game?: GameView;
  transcript: readonly Entry[];
  /** What the last action added to the transcript, without the echo. */
  said: readonly Entry[];
}

/** The teacher's lesson, as a pupil sees it. */
export interface LessonView {
  name: string | Message;
  instructions?: string;
  /** The player's group, and what it is to do. */
  groupTask?: Message;
  /** Only the names on the class list are accepted. */
  listedOnly: boolean;
  /** Set while the class is guessing the mystery rule. */
  guessing?: { guess?: MysteryKind };
  /** Set while the player may answer one of the lesson's questions. */
  nextQuestion?: NextQuestion;
}

export interface ComputerView extends Preferences {
  games: readonly GameId[];
  opponents: readonly OpponentId[];
  extras: readonly Extra[];
  match: MatchSetup;
  seed?: number;
  kiosk: boolean;
  needsPin: boolean;
  /** What only a teacher may do takes the PIN first. */
  locked: boolean;
  teacherOpen: boolean;
  classResults: boolean;
  /** Where the slides are, while they are shown. */
  slides?: 'here' | 'ownWindow';
  /** The class list to pick a name from, if the lesson has one. */
  classNames: readonly string[];
  /** Outside the kiosk, who has played here. Only a screen that asks for a name is told. */
  recentPlayers: readonly KnownPlayer[];
  /** Of those two lists, and of whoever is playing. */
  pictures: readonly PicturedPlayer[];
  canChoosePicture: boolean;
  /** No kiosk and no teacher's lesson. */
  atHome: boolean;
  lesson?: LessonView;
  /** While the teacher has paused everyone: the minutes until that ends by itself. */
  pausedMinutes?: number;
  canMute: boolean;
  /** Seconds until an idle kiosk returns to the welcome. */
  countdown?: number;
  /** Why rounds are not reaching the disk. */
  notSaving?: Message;
  /** A class folder is set, but this computer has no key to it, as after an upgrade. */
  needsRoomSetUp: boolean;
  hasNotices: boolean;
  /** While an earlier release's files are being taken in: how far that has got, from 0 to 1. */
  upgrading?: number;
}

export interface View extends SessionView {
  /** Replies and pushed views can overtake each other; the higher one is newer. */
  revision: number;
  computer: ComputerView;
  knockout?: KnockoutView;
  /** A knockout that was replaced can be brought back. */
  hasEarlierKnockout?: boolean;
}
