// Each function follows a file in programs/, and the numbers are that file's lines.
import type { Exercise } from '../../shared/code';
import { type Shape, SHAPES } from '../../shared/domain';
import { english, message } from '../../shared/i18n';
import { outcomeOf } from '../game/rules';
import type { Trace } from './trace';

const PLAY_AGAIN = 'Do you want to play again (yes/no)?';
const INVALID = 'That is not a valid choice.';
const PYTHON_MAX_DIGITS = 4_300;

const same = (number: number): number => number;
const reasonFor = (shape: Shape): string => english.text(message(`reason.${shape}`));

function begin(trace: Trace, tables: number[], line: number): string {
  trace.note(1, message('code.step.import'));
  for (const table of tables) trace.note(table, message('code.step.table'));
  const name = trace.input(line, 'name', 'What is your name?');
  trace.print(line + 1, `Hello, ${name}`);
  return name;
}

function askAgain(trace: Trace, line: number): string {
  let again = trace.input(line, 'again', PLAY_AGAIN);
  while (trace.test(line + 1, again !== 'yes' && again !== 'no')) {
    trace.print(line + 2, "I'm sorry, I only understand yes or no.");
    again = trace.input(line + 3, 'again', PLAY_AGAIN);
  }
  return again;
}

function classic(trace: Trace): void {
  const pick = (line: number): Shape | undefined =>
    trace.pick(line, 'computer', (number) => SHAPES[number - 1]);
  const name = begin(trace, [3, 4, 5], 7);
  let again: string = trace.set(10, 'again', 'yes');
  while (trace.test(11, again === 'yes')) {
    let computer = pick(12);
    let choice = trace.input(13, 'choice', 'Choose from rock, paper, or scissors:');
    while (trace.test(16, !SHAPES.some((shape) => shape === choice) || choice === computer)) {
      if (trace.test(17, choice === computer)) {
        trace.print(18, `Computer's choice: ${computer}`);
        trace.print(19, "It's a tie! Choose again.");
        computer = pick(20);
      } else trace.print(22, INVALID);
      choice = trace.input(23, 'choice', 'Enter rock, paper, or scissors:');
    }

    // A valid choice has revealed the pick.
    const hands = { player: choice as Shape, opponent: computer as Shape };
    trace.print(25, `Computer's choice: ${computer}`);
    if (trace.test(26, outcomeOf(hands) === 'win')) {
      trace.print(27, reasonFor(hands.player));
      trace.print(28, 'Congratulations! You win!');
    } else {
      trace.print(30, reasonFor(hands.opponent));
      trace.print(31, 'You lose! Computer wins!');
    }
    again = askAgain(trace, 33);
  }
  trace.print(38, `Thank you for playing, ${name}`);
}

function numbers(trace: Trace): void {
  const shapes = ['scissor', 'rock', 'paper'];
  const question = 'scissor (0), rock (1), paper (2), quit (3):';
  const name = begin(trace, [3], 5);
  let answer: string = trace.set(8, 'answer', '');
  while (trace.test(9, answer !== '3')) {
    const computer = trace.pick(10, 'computer', same) ?? NaN;
    answer = trace.input(11, 'answer', question);
    while (trace.test(12, !['0', '1', '2', '3'].includes(answer))) {
      trace.print(13, INVALID);
      answer = trace.input(14, 'answer', question);
    }

    if (trace.test(16, answer !== '3')) {
      const you = trace.set(17, 'you', Number(answer));
      const both = `The computer is ${shapes[computer]}. You are ${shapes[you]}`;
      trace.set(18, 'both', both);
      if (trace.test(20, you === computer)) trace.print(21, `${both} too. It is a draw`);
      else if (trace.test(22, you === (computer + 1) % 3)) trace.print(23, `${both}. You won`);
      else trace.print(25, `${both}. You lost`);
    }
  }
  trace.print(27, `Thank you for playing, ${name}`);
}

/** For each line of numbers_game.py that runs, the line of Numbers.java that does the same. */
// prettier-ignore
export const JAVA_LINES: Record<number, number> = {
  1: 1, 3: 9, 5: 11, 6: 12, 8: 14, 9: 15, 10: 16, 11: 17, 12: 18, 13: 19, 14: 20,
  16: 23, 17: 24, 18: 25, 20: 27, 21: 28, 22: 29, 23: 30, 25: 32, 27: 37,
};

function luck(trace: Trace): void {
  const name = begin(trace, [3], 5);
  let again: string = trace.set(8, 'again', 'yes');
  while (trace.test(9, again === 'yes')) {
    const you = trace.pick(10, 'you', same) ?? NaN;
    const computer = trace.pick(11, 'computer', same) ?? NaN;
    let result: string;
    if (trace.test(14, you === computer)) result = trace.set(15, 'result', 'Draw!');
    else if (trace.test(16, you === (computer + 1) % 3))
      result = trace.set(17, 'result', `${name} wins!`);
    else result = trace.set(19, 'result', 'computer wins!');
    trace.print(20, `${name} says ${SHAPES[you]}, computer says ${SHAPES[computer]}:  ${result}`);
    again = askAgain(trace, 22);
  }
  trace.print(27, `Thank you for playing, ${name}`);
}

function integer(trace: Trace): void {
  while (trace.test(2, true)) {
    const text = trace.input(3, 'text', 'Type your input:');
    let digits = trace.set(6, 'digits', text.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, ''));
    if (trace.test(9, /^[+-]/.test(digits))) digits = trace.set(10, 'digits', digits.slice(1));

    if (!/^[0-9]+$/.test(digits)) {
      trace.note(13, message('code.step.refused'), false);
      trace.print(16, "You didn't type an integer");
      continue;
    }
    trace.test(13, true);
    if (digits.length > PYTHON_MAX_DIGITS)
      trace.note(14, message('code.step.tooLong', { limit: PYTHON_MAX_DIGITS }));
    else trace.print(14, `The integer you typed is ${BigInt(text)}`);
  }
}

export const TWINS: Record<Exercise, (trace: Trace) => void> = { classic, numbers, luck, integer };
