import type { KNOCKOUT_CALLS } from '../../../shared/contract/knockout';
import type { HandlerContext, Handlers } from '../handler';

export function knockoutHandlers({
  controller,
  knockout,
  lock,
}: HandlerContext): Handlers<keyof typeof KNOCKOUT_CALLS> {
  return {
    knockout({ pin = '', ...move }) {
      if (knockout.takesPin(move)) lock.confirm(pin);
      controller.moveInKnockout(move);
    },
  };
}
