import type { Question } from '../../../shared/answers';
import { type Shape, SHAPES } from '../../../shared/domain';
import { type Message, message } from '../../../shared/i18n';
import type { Input, Step } from './mode';

export const PLAY_AGAIN: Question = {
  id: 'play-again',
  prompt: message('playAgain'),
  choices: ['yes', 'no'],
  highlighted: 'yes',
};

export function askShape(prompt: Message): Question {
  return { id: 'shape', prompt, choices: SHAPES, shortcuts: 'digits' };
}

export function shapeIn({ choice }: Input): Shape | undefined {
  return SHAPES.find((shape) => shape === choice);
}

export function answerPlayAgain<State>(
  state: State,
  { choice }: Input,
  again: () => Step<State>,
): Step<State> {
  if (!choice) return { state, lines: [message('onlyYesOrNo')] };
  return choice === 'yes' ? { ...again(), fresh: true } : {};
}
