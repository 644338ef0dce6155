import type { Action } from '../../shared/contract/play';
import { EXTRAS, GAMES, OPPONENTS } from '../../shared/domain';
import { english } from '../../shared/i18n';
import { seal } from '../platform/entropy';
import { seededRandom } from './seeded';
import { act, FIRST_SESSION, type SessionContext } from './session';
import { viewOf } from './view';

/** A random source that gives these values, then zeros. */
export function scripted(...values: number[]) {
  return () => values.shift() ?? 0;
}

/** A session to play through, from the welcome. */
export function visit(overrides: Partial<SessionContext> = {}) {
  const context: SessionContext = {
    random: seededRandom(1),
    seal,
    match: { opponent: 'fair', rounds: 3 },
    mysteryRule: () => ({ kind: 'copy', favourite: 'rock' }),
    games: GAMES,
    opponents: OPPONENTS,
    extras: EXTRAS,
    startGame: 'menu',
    marksGuesses: true,
    findRobot: () => undefined,
    roll: { listed: [], find: () => [], recognise: (person) => ({ person, lines: [] }) },
    translator: english,
    ...overrides,
  };
  return {
    context,
    session: FIRST_SESSION,
    do(action: Action) {
      this.session = act(this.session, this.session.turn, action, context);
      return this;
    },
    type(...answers: string[]) {
      for (const text of answers) this.do({ type: 'answer', text });
      return this;
    },
    get view() {
      return viewOf(this.session);
    },
    get lines() {
      return this.session.transcript.map(({ line }) => english.text(line));
    },
  };
}
