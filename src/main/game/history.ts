import type { Question } from '../../shared/answers';
import type { Input } from './modes/mode';
import type { PlayedRound } from './round';

/** What an exercise's program needs to play the same game. It never holds a sealed pick. */
export interface History {
  answers: readonly string[];
  /** The random numbers that have been revealed. */
  numbers: readonly number[];
}

export const NO_HISTORY: History = { answers: [], numbers: [] };

/** The program knows one spelling of each choice. */
export function asProgramReads({ id, choices }: Question, { text, choice }: Input): string {
  if (!choice) return text;
  return id === 'number' ? `${choices.indexOf(choice)}` : choice;
}

export function extended(history: History, answer?: string, round?: PlayedRound): History {
  const drawn = [round?.drawn.player, round?.drawn.opponent];
  return {
    answers: answer === undefined ? history.answers : [...history.answers, answer],
    numbers: [...history.numbers, ...drawn.filter((number) => number !== undefined)],
  };
}
