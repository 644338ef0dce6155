import type { CodeLanguage, Exercise, Walkthrough } from '../../shared/code';
import type { History } from '../game/history';
import { listingOf } from './listing';
import type { Program } from './program';
import classic from './programs/classic.py?raw';
import integer from './programs/integer.py?raw';
import luck from './programs/lucky_hands.py?raw';
import java from './programs/Numbers.java?raw';
import numbers from './programs/numbers_game.py?raw';
import { Trace } from './trace';
import { JAVA_LINES, TWINS } from './twins';

const PYTHON: Record<Exercise, Program> = {
  classic: { name: 'classic', type: 'py', source: classic },
  // A file named numbers.py would hide Python's own module of that name.
  numbers: { name: 'numbers_game', type: 'py', source: numbers },
  luck: { name: 'lucky_hands', type: 'py', source: luck },
  integer: { name: 'integer', type: 'py', source: integer },
};

export function programOf(exercise: Exercise, language: CodeLanguage): Program {
  const inJava = exercise === 'numbers' && language === 'Java';
  return inJava ? { name: 'Numbers', type: 'java', source: java } : PYTHON[exercise];
}

export function walkthroughOf(
  exercise: Exercise,
  language: CodeLanguage,
  player: string,
  history: History,
): Walkthrough {
  const { type, source } = programOf(exercise, language);
  const answers = exercise === 'integer' ? history.answers : [player, ...history.answers];
  const trace = new Trace(TWINS[exercise], { ...history, answers });
  const steps = trace.steps.slice(history.answers.length > 0 ? trace.lastAnswerAt : 0);
  return {
    languages: exercise === 'numbers' ? ['Python', 'Java'] : ['Python'],
    listing: listingOf(source, type === 'java' ? 'Java' : 'Python'),
    steps:
      type === 'java'
        ? steps.map((step) => ({ ...step, line: JAVA_LINES[step.line] ?? 0 }))
        : steps,
  };
}
