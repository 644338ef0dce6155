import type { Question } from '../../../shared/answers';
import { ALL_SHAPES, type AnyShape, SHAPES } from '../../../shared/domain';
import { type Message, message } from '../../../shared/i18n';
import type { Input, Step } from './mode';

export const PLAY_AGAIN: Question = {
  id: 'play-again',
  prompt: message('playAgain'),
  choices: ['yes', 'no'],
  highlighted: 'yes',
};

export function askShape(prompt: Message, choices: readonly AnyShape[] = SHAPES): Question {
  return { id: 'shape', prompt, choices, shortcuts: 'digits' };
}

/** An input's choice is always one of its question's. */
export function shapeIn({ choice }: Input): AnyShape | undefined {
  return ALL_SHAPES.find((shape) => shape === choice);
}

export function answerPlayAgain<State>(
  state: State,
  { choice }: Input,
  again: () => Step<State>,
): Step<State> {
  if (!choice) return { state, lines: [message('onlyYesOrNo')] };
  return choice === 'yes' ? { ...again(), fresh: true } : {};
}
