import type { Listing } from './code';
import { type Outcome, type Shape, SHAPES } from './domain';
import type { Message } from './i18n';

export const BUGS = ['range', 'once', 'winner', 'anything', 'spelling', 'tie'] as const;
export type BugId = (typeof BUGS)[number];

export const FIXES = ['a', 'b', 'c'] as const;
export type FixId = (typeof FIXES)[number];

/** What a program is tested with. The banana stands for every answer that it should refuse. */
export const TEST_ANSWERS = [...SHAPES, 'banana'] as const;
export type TestAnswer = (typeof TEST_ANSWERS)[number];

export const TEST_ROUNDS = 1_000;

/** What a program makes of an answer. A draw is one that is played again. */
export type Ending = Outcome | 'refused' | 'stopped';

export interface TestRound {
  answer: TestAnswer;
  computer: Shape;
  ending: Ending;
  /** What a terminal would show. */
  output: string[];
}

/** The rounds with the same answer and the same pick. */
export interface TestCase extends Omit<TestRound, 'output'> {
  count: number;
  /** Whether a working game ends it otherwise. */
  wrong: boolean;
}

export type HuntMove =
  | { type: 'open'; bug: BugId }
  | { type: 'play'; answer: TestAnswer }
  | { type: 'run' }
  | { type: 'point'; line: number }
  | { type: 'fix'; fix: FixId }
  | { type: 'close' };

/** Find the line, choose a fix, and test it. The test shows that it failed, or the bug is caught. */
export type HuntStage = 'find' | 'choose' | 'test' | 'failed' | 'caught';

export interface OpenBug {
  id: BugId;
  stage: HuntStage;
  listing: Listing;
  /** The lines that hold the bug or its fix, once they are found. From 1. */
  found: number[];
  /** The lines that were pointed to in vain. */
  cleared: number[];
  /** After a second wrong line: the lines between which the bug is. */
  suspects?: { first: number; last: number };
  /** What the latest wrong line does, or why the tested fix works or fails. */
  lesson?: Message;
  /** Empty until the line is found. */
  fixes: { id: FixId; listing: Listing; failed: boolean }[];
  cases: TestCase[];
  last?: TestRound;
}

/** For the teacher's answer sheet. */
export interface BugAnswer {
  /** Where the bug is in the broken program. From 1. */
  lines: number[];
  fix: FixId;
  code: string;
}

export interface HuntView {
  caught: BugId[];
  open?: OpenBug;
}
