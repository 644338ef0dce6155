import type { Exercise, TaskSheet } from '../../shared/code';
import type { History } from '../game/history';
import { Trace } from './trace';
import { TWINS } from './twins';

const NAME = 'Matt';

const SAMPLES: Record<Exercise, History> = {
  classic: { answers: [NAME, 'lizard', 'rock', 'paper', 'no'], numbers: [1, 1] },
  numbers: { answers: [NAME, '1', '2', '0', '3'], numbers: [0, 2, 1] },
  luck: { answers: [NAME, 'yes', 'what', 'no'], numbers: [1, 2, 0, 2] },
  integer: { answers: ['27', '  345  ', '-345', '- 345'], numbers: [] },
};

type Case = Omit<TaskSheet['cases'][number], 'prints'>;

/** Each answer against each of the computer's numbers, and then one answer to be refused. */
const everyPair = (answers: string[], numbers: number[], invalid: string): Case[] => [
  ...answers.flatMap((typed) => numbers.map((number) => ({ typed, numbers: [number] }))),
  { typed: invalid, numbers: [] },
];

const CASES: Record<Exercise, Case[]> = {
  classic: everyPair(['rock', 'paper', 'scissors'], [1, 2, 3], 'lizard'),
  numbers: everyPair(['0', '1', '2'], [0, 1, 2], '7'),
  luck: [0, 1, 2].flatMap((mine) => [0, 1, 2].map((theirs) => ({ numbers: [mine, theirs] }))),
  integer: ['0', '+8', '-345', ' 12 ', '007', '- 345', '3.5', '1 000', 'ten', '-', ''].map(
    (typed) => ({ typed, numbers: [] }),
  ),
};

/** Without the question that the program is left waiting at. */
function linesOf(exercise: Exercise, history: History): string[] {
  return new Trace(TWINS[exercise], history).output.split('\n').slice(0, -1);
}

/** Every line comes from the exercise's twin, so a sheet can't disagree with the program. */
export function taskSheetOf(exercise: Exercise): TaskSheet {
  const greeting = exercise === 'integer' ? [] : [NAME];
  const cases = CASES[exercise].map(({ numbers, typed }) => {
    const answers = typed === undefined ? [] : [typed];
    const lines = linesOf(exercise, { answers: [...greeting, ...answers], numbers });
    // The name takes two lines, its question and the hello. An answer takes one.
    return { numbers, typed, prints: lines.slice(2 * greeting.length + answers.length) };
  });
  return { sampleRun: linesOf(exercise, SAMPLES[exercise]), cases };
}
