import type { CodeStep, Variable } from '../../shared/code';
import { type Message, message } from '../../shared/i18n';
import type { History } from '../game/history';

const MAX_SHOWN = 80;

class OutOfAnswers extends Error {}

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > MAX_SHOWN ? `${characters.slice(0, MAX_SHOWN).join('')}…` : text;
}

const literal = (value: string | number): string =>
  typeof value === 'string' ? JSON.stringify(shortened(value)) : `${value}`;

/**
 * Notes what a program does. The program itself is never run: a twin of it in TypeScript reports
 * each line by its number, and the tests hold the twin against real Python.
 */
export class Trace {
  readonly steps: CodeStep[] = [];
  /** What a terminal would show. */
  output = '';
  /** The step that took the last answer. */
  lastAnswerAt = 0;
  readonly #answers: Iterator<string, undefined>;
  readonly #numbers: Iterator<number, undefined>;
  #variables: Variable[] = [];

  constructor(twin: (trace: Trace) => void, { answers, numbers }: History) {
    this.#answers = answers.values();
    this.#numbers = numbers.values();
    try {
      twin(this);
    } catch (error) {
      if (!(error instanceof OutOfAnswers)) throw error;
    }
  }

  note(line: number, says: Message, holds?: boolean): void {
    this.steps.push({ line, says, holds, variables: this.#variables });
  }

  set<Value extends string | number>(line: number, name: string, value: Value): Value {
    this.note(line, message('code.step.set', this.#store(name, value)));
    return value;
  }

  test(line: number, holds: boolean): boolean {
    this.note(line, message(holds ? 'code.step.true' : 'code.step.false'), holds);
    return holds;
  }

  print(line: number, text: string): void {
    this.output += `${text}\n`;
    this.note(line, message('code.step.print', { text: shortened(text) }));
  }

  input(line: number, name: string, question: string): string {
    this.output += `${question} `;
    const { value } = this.#answers.next();
    if (value === undefined) {
      this.note(line, message('code.step.wait'));
      throw new OutOfAnswers();
    }
    this.output += `${value}\n`;
    this.lastAnswerAt = this.steps.length;
    this.note(line, message('code.step.input', this.#store(name, value)));
    return value;
  }

  /** Gives nothing for a pick that is still sealed. */
  pick<Value extends string | number>(
    line: number,
    name: string,
    valueOf: (number: number) => Value | undefined,
  ): Value | undefined {
    const { value: number } = this.#numbers.next();
    const value = number === undefined ? undefined : valueOf(number);
    if (value === undefined) {
      this.#show({ name });
      this.note(line, message('code.step.sealed', { name }));
    } else this.note(line, message('code.step.random', this.#store(name, value)));
    return value;
  }

  #store(name: string, value: string | number): Required<Variable> {
    const variable = { name, value: literal(value) };
    this.#show(variable);
    return variable;
  }

  #show(variable: Variable): void {
    const index = this.#variables.findIndex(({ name }) => name === variable.name);
    this.#variables =
      index < 0 ? [...this.#variables, variable] : this.#variables.with(index, variable);
  }
}
