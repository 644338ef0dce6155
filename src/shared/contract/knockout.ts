import * as v from 'valibot';
import { SHAPES, SIDES } from '../domain';
import { KNOCKOUT_LIMITS } from '../knockout';
import { between } from '../schemas';
import { command, text } from './call';

const { fewest, most, wins } = KNOCKOUT_LIMITS;
const pin = v.optional(text);
const side = v.picklist(SIDES);

const move = v.variant('type', [
  v.strictObject({
    type: v.literal('draw'),
    names: v.pipe(v.array(text), v.minLength(fewest), v.maxLength(most)),
    winsNeeded: between(1, wins),
    pin,
  }),
  v.strictObject({
    type: v.literal('pick'),
    shape: v.picklist(SHAPES),
    side,
    rounds: v.number(),
    pin,
  }),
  v.strictObject({ type: v.literal('absent'), side, pin }),
  v.strictObject({
    type: v.picklist(['play', 'bracket', 'undo', 'again', 'end', 'restore', 'lock']),
    pin,
  }),
]);

export const KNOCKOUT_CALLS = {
  knockout: command({ request: move, changesScreen: true }),
};
