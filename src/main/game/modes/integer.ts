import type { Question } from '../../../shared/answers';
import { LIMITS } from '../../../shared/domain';
import { type Message, message } from '../../../shared/i18n';
import type { IntegerBoard, IntegerFault } from '../../../shared/view';
import type { Game, GameState } from './mode';

const QUESTION: Question = { id: 'integer', prompt: message('integer.ask'), choices: [] };

/** Matches as much of the text as follows the rule, so its end is where the rule broke. */
const LAWFUL_START = /^[ \t]*([+-]?)(?:([0-9]+)([ \t]*))?/;

function faultAt(text: string, index: number, fault: IntegerFault): IntegerBoard {
  const [culprit = ''] = text.slice(index);
  const after = text.slice(index + culprit.length);
  return { fault, before: text.slice(0, index), culprit, after };
}

export function checkInteger(text: string): IntegerBoard {
  if ([...text].length > LIMITS.answer) return faultAt('', 0, 'too-long');

  const [lawful = '', sign = '', digits = '', blanks = ''] = LAWFUL_START.exec(text) ?? [];
  const end = lawful.length;
  const rest = text.slice(end);
  if (digits && !rest) return { value: BigInt(sign + digits).toString() };

  if (!digits && /^[ \t]*$/.test(rest)) {
    return sign ? faultAt(text, end - 1, 'no-digits') : faultAt(text, end, 'empty');
  }
  if (/^[ \t0-9]/.test(rest)) return faultAt(text, end - blanks.length, 'gap');
  // A child who types ٧ or ３ has typed a digit, and must not be told otherwise.
  if (/^\p{Nd}/u.test(rest)) return faultAt(text, end, 'other-digit');
  return faultAt(text, end, /^[+-]/.test(rest) ? 'sign' : 'not-digit');
}

function verdict(check: IntegerBoard): Message {
  if ('value' in check) return message('integer.is', check);
  if (check.fault === 'too-long') return message('integer.tooLong', { limit: LIMITS.answer });
  return message('integer.isNot');
}

interface State extends GameState {
  check?: IntegerBoard;
}

export const integer: Game<State> = {
  start: () => ({ state: { question: QUESTION } }),

  answer(state, { text }) {
    const check = checkInteger(text);
    return { state: { ...state, check }, lines: [verdict(check)] };
  },

  board: ({ check }) => ({ integer: check }),
};
