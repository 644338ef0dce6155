import { message } from '../../../shared/i18n';
import type { Bout, Character, Goal, RungId } from '../../../shared/robots';
import { NO_SCORE } from '../rules';

/** Each needs an idea that the one below did not. The mind reader has no rules to show. */
const BUILT_IN: Record<RungId, Pick<Character, 'look' | 'rules'>> = {
  rocky: { look: { face: 'block', colour: 'stone' }, rules: [{ play: 'rock' }] },
  dizzy: { look: { face: 'swirl', colour: 'pink' }, rules: [{ play: { beat: 'myLast' } }] },
  copycat: { look: { face: 'cat', colour: 'green' }, rules: [{ play: 'theirLast' }] },
  tally: { look: { face: 'owl', colour: 'blue' }, rules: [{ play: { beat: 'theirFavourite' } }] },
  grumble: {
    look: { face: 'bull', colour: 'red' },
    rules: [{ if: { lastOutcome: 'loss' }, play: 'theirLast' }, { play: 'myLast' }],
  },
  trickster: {
    look: { face: 'fox', colour: 'orange' },
    rules: [
      { if: { every: 3 }, play: 'scissors' },
      { if: { lastOutcome: 'loss' }, play: { beat: 'theirLast' } },
      { play: { loseTo: 'myLast' } },
    ],
  },
  'mind-reader': { look: { face: 'seer', colour: 'purple' } },
};

export function builtInRobot(id: RungId): Character {
  return { id, name: message(`ladder.${id}.name`), ...BUILT_IN[id] };
}

/** Chance alone gets 20 ahead about once in 100 bouts. Any lead over the mind reader will do. */
export function goalIn({ rounds }: Bout, rung: RungId): Goal {
  const lead = rung === 'mind-reader' ? 1 : 20;
  const { win, loss } = rounds.at(-1)?.score ?? NO_SCORE;
  return { lead, met: win - loss >= lead };
}
