import type { GameId, Hands, Outcome } from './domain';
import type { Message } from './i18n';

export const EXERCISES = ['classic', 'numbers', 'luck', 'integer'] as const;
export type Exercise = (typeof EXERCISES)[number];

export const isExercise = (game: GameId): game is Exercise => game !== 'match';

export const CODE_LANGUAGES = ['Python', 'Java'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export interface Token {
  text: string;
  kind?: 'comment' | 'string' | 'number' | 'keyword' | 'call';
}

/** A program, line by line. */
export type Listing = Token[][];

export interface Variable {
  name: string;
  /** As the program would write it. Missing while it is sealed. */
  value?: string;
}

export interface CodeStep {
  /** From 1. */
  line: number;
  says: Message;
  /** The answer, if the line is a test. */
  holds?: boolean;
  variables: Variable[];
}

export interface Walkthrough {
  languages: CodeLanguage[];
  listing: Listing;
  /** From the last answer to the next question. */
  steps: CodeStep[];
}

/** A robot's rules as Python, and a round that it has just played by them. */
export interface RobotCode {
  listing: Listing;
  round?: { hands: Hands; outcome: Outcome; lit: number[]; variables: Variable[] };
}

/** What a pupil's own program should do, in the words of the exercise. */
export interface TaskSheet {
  /** A terminal's lines. */
  sampleRun: string[];
  /** `numbers` are the random ones. */
  cases: { numbers: number[]; typed?: string; prints: string[] }[];
}
