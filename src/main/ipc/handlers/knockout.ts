import * as v from 'valibot';
import type { KNOCKOUT_CALLS } from '../../../shared/contract/knockout';
import { SHAPES, SIDES } from '../../../shared/domain';
import { KNOCKOUT_LIMITS } from '../../../shared/knockout';
import { between } from '../../platform/schemas';
import { type HandlerContext, type Handlers, text } from '../handler';

const { fewest, most, wins } = KNOCKOUT_LIMITS;
const pin = v.optional(text);
const side = v.picklist(SIDES);

const move = v.variant('type', [
  v.strictObject({
    type: v.literal('draw'),
    names: v.pipe(v.array(text), v.minLength(fewest), v.maxLength(most)),
    winsNeeded: between(1, wins),
  }),
  v.strictObject({ type: v.literal('pick'), shape: v.picklist(SHAPES), side, rounds: v.number() }),
  v.strictObject({ type: v.literal('absent'), side, pin }),
  v.strictObject({
    type: v.picklist(['play', 'bracket', 'undo', 'again', 'end', 'restore', 'lock']),
    pin,
  }),
]);

export function knockoutHandlers({
  controller,
}: HandlerContext): Handlers<keyof typeof KNOCKOUT_CALLS> {
  return {
    knockout: {
      request: move,
      run({ pin = '', ...move }) {
        if (controller.knockout.takesPin(move)) controller.lock.confirm(pin);
        controller.moveInKnockout(move);
      },
    },
  };
}
