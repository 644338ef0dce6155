import { message } from '../../../shared/i18n';
import {
  type Bout,
  type Character,
  type Goal,
  RUNG_LOOKS,
  type RungId,
} from '../../../shared/robots';
import { NO_SCORE } from '../rules';

/** Each needs an idea that the one below did not. The mind reader has no rules to show. */
const RULES: Record<RungId, Character['rules']> = {
  rocky: [{ play: 'rock' }],
  dizzy: [{ play: { beat: 'myLast' } }],
  copycat: [{ play: 'theirLast' }],
  tally: [{ play: { beat: 'theirFavourite' } }],
  grumble: [{ if: { lastOutcome: 'loss' }, play: 'theirLast' }, { play: 'myLast' }],
  trickster: [
    { if: { every: 3 }, play: 'scissors' },
    { if: { lastOutcome: 'loss' }, play: { beat: 'theirLast' } },
    { play: { loseTo: 'myLast' } },
  ],
  'mind-reader': undefined,
};

export function builtInRobot(id: RungId): Character {
  return { id, name: message(`ladder.${id}.name`), look: RUNG_LOOKS[id], rules: RULES[id] };
}

/** Chance alone gets 20 ahead about once in 100 bouts. Any lead over the mind reader will do. */
export function goalIn({ rounds }: Bout, rung: RungId): Goal {
  const lead = rung === 'mind-reader' ? 1 : 20;
  const { win, loss } = rounds.at(-1)?.score ?? NO_SCORE;
  return { lead, met: win - loss >= lead };
}
