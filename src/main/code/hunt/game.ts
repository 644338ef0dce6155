// The twin of programs/bug_hunt.py and of its broken versions. The tests hold it against real Python.
import type { Ending, TestAnswer, TestRound } from '../../../shared/bug-hunt';
import { type Shape, SHAPES } from '../../../shared/domain';
import type { Random } from '../../game/random';

/** The parts of the program that a bug or a fix can change. */
export interface Behaviour {
  /** How the list of shapes spells scissors. */
  scissors: string;
  /** The lowest and the highest random number. */
  range: readonly [number, number];
  /** How many picks are made before the loop. With none, each round has its own. */
  picksBeforeLoop: number;
  accepts(choice: string): boolean;
  afterTie: 'continue' | 'break' | 'nothing';
  /** The second of the three ways to win. */
  secondWin(choice: string, computer: string): boolean;
}

export const WORKING: Behaviour = {
  scissors: 'scissors',
  range: [0, 2],
  picksBeforeLoop: 0,
  accepts: (choice) => SHAPES.some((shape) => shape === choice),
  afterTie: 'continue',
  secondWin: (choice, computer) => choice === 'paper' && computer === 'rock',
};

const LISTED: readonly Shape[] = ['scissors', 'rock', 'paper'];

export function roundOf(behaviour: Behaviour, answer: TestAnswer, pick: Shape): TestRound {
  const computer = pick === 'scissors' ? behaviour.scissors : pick;
  const output = [`Your choice: ${answer}`];
  const end = (ending: Ending, ...printed: string[]): TestRound => {
    return { answer, computer: pick, ending, output: [...output, ...printed] };
  };

  if (!behaviour.accepts(answer)) return end('refused', 'That is not a valid choice.');
  output.push(`Computer's choice: ${computer}`);

  if (answer === computer) {
    output.push("It's a tie! Choose again.");
    if (behaviour.afterTie === 'continue') return end('draw');
    if (behaviour.afterTie === 'break') return end('stopped');
  }

  const wins =
    (answer === 'rock' && computer === 'scissors') ||
    behaviour.secondWin(answer, computer) ||
    (answer === 'scissors' && computer === 'paper');
  return wins ? end('win', 'You win!') : end('loss', 'You lose!');
}

/** The program, started. Like the real one, it has made its pick before it is given an answer. */
export class RunningGame {
  #pick: Shape;

  constructor(
    private readonly behaviour: Behaviour,
    private readonly random: Random,
  ) {
    this.#pick = this.#draw();
    for (let picks = 1; picks < behaviour.picksBeforeLoop; picks += 1) this.#pick = this.#draw();
  }

  play(answer: TestAnswer): TestRound {
    const round = roundOf(this.behaviour, answer, this.#pick);
    if (this.behaviour.picksBeforeLoop === 0) this.#pick = this.#draw();
    return round;
  }

  #draw(): Shape {
    const [lowest, highest] = this.behaviour.range;
    return LISTED[lowest + this.random(highest - lowest + 1)] as Shape;
  }
}
