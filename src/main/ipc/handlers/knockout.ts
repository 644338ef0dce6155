import type { KNOCKOUT_CALLS } from '../../../shared/contract/knockout';
import type { HandlerContext, Handlers } from '../handler';

export function knockoutHandlers({
  controller,
}: HandlerContext): Handlers<keyof typeof KNOCKOUT_CALLS> {
  return {
    knockout({ pin = '', ...move }) {
      if (controller.knockout.takesPin(move)) controller.lock.confirm(pin);
      controller.moveInKnockout(move);
    },
  };
}
