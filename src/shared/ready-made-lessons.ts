import type { Extra, GameId, OpponentId, RuleSetId } from './domain';
import type { QuestionId } from './quiz';
import type { SlideId } from './results';
import type { Place } from './view';

/** What pupils may choose from. */
export interface Menu {
  games: readonly GameId[];
  opponents: readonly OpponentId[];
  extras: readonly Extra[];
}

/** What the register counts for each pupil. */
export type Measure = 'rounds' | 'robotSteps' | 'bugs';

export interface ReadyMadeLesson {
  /** Where pupils begin: in a game, or at a place. */
  activity:
    { game: GameId; opponent: OpponentId; rounds: number; rules?: RuleSetId } | { place: Place };
  menu: Menu;
  /** In the order in which they are shown. */
  slides: readonly SlideId[];
  measure: Measure;
  /** The three questions that end it. Their slides follow the others. */
  quiz: readonly QuestionId[];
  /** The class is split as it starts: group A makes its moves up, and group B rolls a die. */
  hasDiceGroups?: true;
}

function matchAgainst(
  opponent: OpponentId,
  rounds: number,
  rules?: RuleSetId,
): Omit<ReadyMadeLesson, 'slides' | 'quiz'> {
  return {
    activity: { game: 'match', opponent, rounds, rules },
    menu: { games: ['match'], opponents: [opponent], extras: [] },
    measure: 'rounds',
  };
}

/** The lessons of docs/teaching.md. Each has a worksheet, a title and a blurb under its id. */
const READY_MADE_LESSONS = {
  // The grid answers the worksheet's first question, so it waits until the class has played.
  fair: {
    ...matchAgainst('fair', 10),
    slides: ['dots', 'running', 'grid', 'shares', 'fairness'],
    quiz: ['due', 'skill', 'settle'],
  },
  mystery: {
    ...matchAgainst('mystery', 10),
    slides: ['shares', 'opponent', 'guesses', 'reveal'],
    quiz: ['even', 'few', 'disprove'],
  },
  random: {
    ...matchAgainst('mind-reader', 30),
    hasDiceGroups: true,
    slides: ['dots', 'shares', 'player'],
    quiz: ['runs', 'reader', 'dice'],
  },
  robot: {
    activity: { place: 'ladder' },
    menu: { games: [], opponents: ['mind-reader'], extras: ['ladder', 'build', 'league'] },
    slides: ['league'],
    measure: 'robotSteps',
    quiz: ['order', 'copy', 'unbeatable'],
  },
  bug: {
    activity: { place: 'code' },
    menu: { games: ['classic', 'numbers', 'luck', 'integer'], opponents: [], extras: ['code'] },
    slides: [],
    measure: 'bugs',
    quiz: ['once', 'loop', 'banana'],
  },
  pay: {
    ...matchAgainst('fair', 30, 'points'),
    slides: ['predict', 'pay', 'tryMixes', 'bestMix'],
    quiz: ['pays', 'mean', 'mix'],
  },
} as const satisfies Record<string, ReadyMadeLesson>;

export type ReadyMadeId = keyof typeof READY_MADE_LESSONS;
export const READY_MADE_IDS = Object.keys(READY_MADE_LESSONS) as ReadyMadeId[];

/** Nothing for a free lesson. */
export function readyMadeLesson(id?: ReadyMadeId): ReadyMadeLesson | undefined {
  return id && READY_MADE_LESSONS[id];
}

/** None for a free lesson. */
export const quizOf = (id?: ReadyMadeId): readonly QuestionId[] => readyMadeLesson(id)?.quiz ?? [];
