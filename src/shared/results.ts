import type {
  AnyHands,
  AnyShape,
  MysteryKind,
  Outcome,
  RoundOpponent,
  RuleSetId,
  Score,
  Shape,
  Side,
} from './domain';
import type { Message } from './i18n';
import type { QuestionTally } from './quiz';
import type { LeagueRobot } from './robots';

/** Whose rounds. A player's are of the current lesson, or at home of every day. A lesson with no id is the current one. */
export type Selection =
  | { scope: 'player' }
  | { scope: 'lesson'; id?: string }
  | { scope: 'class'; id: string }
  | { scope: 'dates'; from: string; to: string }
  | { scope: 'all' };

export const GROUPS = ['A', 'B'] as const;
export type Group = (typeof GROUPS)[number];

/** Rounds of different kinds are never counted together. */
export interface RoundKind {
  opponent: RoundOpponent;
  seeded: boolean;
  /** Missing for the standard ones. */
  rules?: RuleSetId;
}

/** Years of lessons hold thousands of names, so they come a page at a time. */
export const PUPILS_A_PAGE = 200;

export interface ResultsQuery {
  of: Selection;
  /** Left out, it is the kind just played, or else the most played. */
  kind?: RoundKind;
  /** What to compare with: other rounds, or one group of these pupils with the other. */
  beside?: Selection | 'groups';
  /** Whether the dots carry names. */
  names?: boolean;
  /** How many pupils to list. */
  rows?: number;
}

interface GridCell extends AnyHands {
  outcome: Outcome;
  count: number;
}

export interface RunningShare {
  rounds: number;
  shares: Score;
  /** Where chance keeps a share, all the way along the chart. */
  band: [low: number, high: number];
  /** Under rules that count points. */
  pay?: Record<Shape, Pay>;
}

/** What the player's rounds with one shape have brought: the points won, less those lost. */
export interface Pay {
  rounds: number;
  points: number;
}

type Verdict = 'even' | 'doubtful' | 'uneven';

export interface Finding {
  verdict: Verdict;
  /** How many times better than luck something else explains the rounds. */
  evidence: number;
  /** The evidence at which the verdict stops being `even`. */
  needed: number;
}

export type Fairness =
  | { verdict: 'too-few'; needed: number }
  /** `reason` is set where the three counts, or a table, are enough alone. */
  | (Finding & { reason?: 'shares' | 'order' });

/** What a side's shape may follow: its own last shape, the other side's, or how it did. */
export const CLUES = ['own', 'other', 'outcome'] as const;
export type Clue = (typeof CLUES)[number];

export interface NextTable extends Omit<Finding, 'verdict'> {
  after: Clue;
  /** A row for each of `SHAPES` or `OUTCOMES`, and a column for each shape that came next. */
  counts: number[][];
  verdict: Verdict | 'too-few';
}

/** What is counted under any rules. */
export interface Counts {
  rules?: RuleSetId;
  rounds: number;
  grid: GridCell[];
  score: Score;
  shapes: Record<Side, Partial<Record<AnyShape, number>>>;
}

/** The band and the verdicts are tests of one third, so only rounds of three shapes have them. */
export interface Summary extends Counts {
  running: RunningShare[];
  next: Record<Side, NextTable[]>;
  fairness: Fairness;
  /** Set where a seed was repeated: the number of rounds that the opponent is judged on. */
  tested?: number;
}

export const hasVerdicts = (counts: Counts): counts is Summary => 'fairness' in counts;

interface DotColumn {
  pupils: number;
  /** How many of them chance would put here. */
  expected: number;
  names?: string[];
}

/** Each pupil's wins in their first match of so many rounds. */
export interface Dots {
  rounds: number;
  /** One for each number of wins, from none to all. */
  columns: DotColumn[];
  /** Pupils who have not got that far. */
  short: number;
}

export interface ComparisonSide extends Pick<Counts, 'rules' | 'rounds' | 'score'> {
  title: string | Message;
  pupils: number;
  dots: Dots;
}

export interface Comparison {
  parts: ComparisonSide[];
  /** Missing where pupils are too few, or their scores depend on each other. */
  difference?: Finding;
}

export interface PupilRow {
  id: string;
  name: string;
  score: Score;
}

export interface Results {
  /** The lesson and its day, when the rounds are from one. */
  lesson?: string;
  day?: string;
  title: string | Message;
  kind: RoundKind;
  summary: Counts | Summary;
  dots: Dots;
  comparison?: Comparison;
  pupils: PupilRow[];
  pupilCount: number;
  /** Who on the class list has not played. Only the teacher is told. */
  waiting: string[];
  /** How many mystery rules these rounds mix. */
  rules: number;
  leftOut: (RoundKind & { rounds: number })[];
  /** Damaged lines and files that could not be read. */
  /** The other pupils' rounds against an unrevealed mystery are left out. */
  hidesMystery?: boolean;
}

export const CHARTS = [
  'dots',
  'shares',
  'running',
  'grid',
  'opponent',
  'player',
  'fairness',
] as const;
/** The class talks about its answers before it sees which are right. */
export const QUIZ_SLIDES = ['answers', 'rightAnswers'] as const;
/** The slides of "Which move pays best?" that need no rounds. */
export const PAY_TALKS = ['predict', 'tryMixes', 'bestMix'] as const;
export type SlideId =
  | (typeof CHARTS)[number]
  | 'pay'
  | (typeof PAY_TALKS)[number]
  | (typeof QUIZ_SLIDES)[number]
  | 'comparison'
  | 'league'
  | 'guesses'
  | 'reveal';

export interface MysteryEnding {
  /** How many pupils guessed each rule. */
  guesses: Record<MysteryKind, number>;
  /** Missing until the teacher reveals it. */
  answer?: { kind: MysteryKind; rule: Message };
}

export interface LeagueLeader extends Pick<LeagueRobot, 'name' | 'look'> {
  rank: number;
  score: number;
}

/** What is on the slides. */
export interface Projection extends Results {
  slides: SlideId[];
  ending?: MysteryEnding;
  /** Missing until the teacher has played the league. */
  leaders?: LeagueLeader[];
  quiz: QuestionTally[];
}

/** What a player has done, for their own eyes. */
export interface OwnRecord {
  rounds: number;
  matches: number;
  won: number;
  /** Missing unless one shape was picked more often than the others. */
  favourite?: { shape: Shape; times: number; total: number };
  stars: number;
  noticed: Message[];
}

/** One match again, from one pupil's side. */
export interface Replay {
  /** Counted from 1, in order of time. */
  place: number;
  matches: number;
  day: string;

  friend?: string;
  rounds: { hands: AnyHands; outcome: Outcome }[];
}

export interface GroupedPupil {
  id: string;
  name: string;
  group?: Group;
}

/** A date such as 2026-03-03 as an argument of a message. At noon, no time zone shifts its day. */
export function noonOf(day: string): number {
  return Date.parse(`${day}T12:00`) || 0;
}
