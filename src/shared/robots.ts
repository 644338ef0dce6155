import type { Hands, Outcome, Score, Shape, Side } from './domain';
import { type Message, message } from './i18n';

export const ROBOT_LIMITS = {
  rules: 50,
  /** In one league, and of one builder at home. */
  robots: 200,
  /** In a kiosk or a room, so that one pupil can't take up all the room. */
  robotsAPupil: 10,
  /** How many of one builder's deleted robots can be brought back. */
  deleted: 10,
  bytes: 100_000,
  /** For `round`, `every` and `theirStreak`. */
  count: 1_000,
  weight: 1_000,
} as const;

export const LEAGUE_ROUNDS = 1_000;

/** Shapes that a robot knows only from earlier rounds. */
export const MEMORIES = ['myLast', 'theirLast', 'theirFavourite'] as const;
export type Memory = (typeof MEMORIES)[number];

export type Weights = Partial<Record<Shape, number>>;
export type Play = Shape | Memory | { beat: Memory } | { loseTo: Memory } | Weights;

/** It holds when every part does. */
export interface Condition {
  lastOutcome?: Outcome;
  theirLast?: Shape;
  myLast?: Shape;
  theirStreak?: number;
  round?: number;
  every?: number;
}

export interface Rule {
  if?: Condition;
  play: Play;
}

export const FACES = ['tin', 'cat', 'fox', 'owl', 'bull', 'swirl', 'cyclops', 'block'] as const;
export const COLOURS = [
  'red',
  'orange',
  'yellow',
  'green',
  'teal',
  'blue',
  'purple',
  'pink',
] as const;

export interface Look {
  face: (typeof FACES)[number];
  colour: (typeof COLOURS)[number];
}

export interface Robot {
  name: string;
  look: Look;
  rules: Rule[];
}

export interface SavedRobot extends Robot {
  id: string;
  /** Whether the current player built it. */
  mine: boolean;
  changeable: boolean;
  /** Who built it. In a kiosk or a room, only the teacher is told. */
  maker?: string;
  /** For the teacher: what others see until its name is allowed. */
  nickname?: string;
}

/** A pupil's robot, a built-in robot or the mind reader, as the page may know it. */
export interface Character {
  id: string;
  name: string | Message;
  look: { face: Look['face'] | 'seer'; colour: Look['colour'] | 'stone' };
  /** Missing while they are a secret. */
  rules?: Rule[];
}

export const RUNGS = [
  'rocky',
  'dizzy',
  'copycat',
  'tally',
  'grumble',
  'trickster',
  'mind-reader',
] as const;
export type RungId = (typeof RUNGS)[number];

export const RUNG_LOOKS: Record<RungId, Character['look']> = {
  rocky: { face: 'block', colour: 'stone' },
  dizzy: { face: 'swirl', colour: 'pink' },
  copycat: { face: 'cat', colour: 'green' },
  tally: { face: 'owl', colour: 'blue' },
  grumble: { face: 'bull', colour: 'red' },
  trickster: { face: 'fox', colour: 'orange' },
  'mind-reader': { face: 'seer', colour: 'purple' },
};

/**
 * What a star takes by hand. Chance alone wins 7 of 10 about once in 50 matches. The mind reader
 * needs longer to get to know a player, and any lead over it will do.
 */
export function goalByHand(rung: RungId): { rounds: number; wins?: number } {
  return rung === 'mind-reader' ? { rounds: 30 } : { rounds: 10, wins: 7 };
}

export const WAYS_TO_WIN = ['hand', 'robot'] as const;
export type WayToWin = (typeof WAYS_TO_WIN)[number];

export interface Rung extends Character {
  id: RungId;
  /** False until the rung below is beaten. */
  open: boolean;
  beatenBy: WayToWin[];
  hint?: Message;
}

/** Where a match against a robot is started, and where it leads back to. */
export const ROBOT_PLACES = ['ladder', 'build'] as const;
export type RobotPlace = (typeof ROBOT_PLACES)[number];

interface BoutRound {
  hands: Hands;
  outcome: Outcome;
  /** The score up to and including this round. */
  score: Score;
  /** The place of the rule that each side played by. Missing when none applied, or it is secret. */
  fired: Partial<Record<Side, number>>;
}

/** On the ladder: the lead that it takes to climb, and whether the player's robot had it. */
export interface Goal {
  lead: number;
  met: boolean;
  newStar?: boolean;
}

/** A match between two robots, to be watched. */
export interface Bout {
  sides: Record<Side, Character>;
  rounds: BoutRound[];
  result: Outcome;
  goal?: Goal;
  /** The opponent's rules, if this bout has earned them. */
  prize?: Rule[];
}

export interface Standing extends Score {
  /** Its place in the league's list of robots. */
  robot: number;
  rank: number;
  score: number;
}

export interface LeagueRobot extends Pick<SavedRobot, 'name' | 'maker'> {
  /** Missing for one that was read from a file. */
  id?: string;
  look: Character['look'];
}

export interface League {
  robots: LeagueRobot[];
  rounds: number;
  /** The table after each match day, on which every robot plays at most once. */
  days: Standing[][];
  /** How far the row's robot came out ahead of the column's, and on which day. */
  grid: ({ lead: number; day: number } | undefined)[][];
  /** From each row of the final table to the next. Within `margin`, a gap could be luck. */
  gaps: { gap: number; margin: number; luck: boolean }[];
}

/** A sentence for each gap in the final table that could be luck. */
export function luckIn({ robots, days, gaps }: League): Message[] {
  const names = (days.at(-1) ?? []).map(({ robot }) => robots[robot]?.name ?? '');
  return gaps.flatMap(({ gap, margin, luck }, place) => {
    const [upper = '', lower = ''] = names.slice(place);
    return luck ? [message('league.luckyGap', { upper, lower, gap, margin })] : [];
  });
}
