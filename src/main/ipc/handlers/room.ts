import * as v from 'valibot';
import type { ROOM_CALLS } from '../../../shared/contract/room';
import { message } from '../../../shared/i18n';
import { KNOCKOUT_LIMITS } from '../../../shared/knockout';
import { bringEveryone } from '../../lessons/teaching';
import { between } from '../../platform/schemas';
import { queryForLesson } from '../../results/projection';
import { allowName } from '../../results/typed-names';
import { type HandlerContext, type Handlers, nothing, text } from '../handler';

const { fewest, most, wins } = KNOCKOUT_LIMITS;
const entrants = v.strictObject({
  names: v.pipe(v.array(text), v.minLength(fewest), v.maxLength(most)),
  winsNeeded: between(1, wins),
});

export function roomHandlers({ controller }: HandlerContext): Handlers<keyof typeof ROOM_CALLS> {
  const { lock, notes, pause, register, knockout, runner } = controller;
  return {
    register: { request: nothing, run: () => register.view() },
    pauseEveryone: { request: nothing, run: () => void pause.pauseEveryone() },
    resumeEveryone: { request: nothing, run: () => void pause.resumeEveryone() },
    liftPause: {
      request: v.strictObject({ pin: text }),
      run({ pin }) {
        lock.confirm(pin);
        pause.liftHere();
      },
    },
    bringEveryone: { request: nothing, run: () => bringEveryone(controller) },
    allowNames: {
      request: v.strictObject({ pupils: v.array(text) }),
      run({ pupils }) {
        const waiting = register.view().waitingNames.filter(({ id }) => pupils.includes(id));
        for (const { id } of waiting) allowName(notes, id);
        return message('room.names.allowed', { count: waiting.length });
      },
    },
    projectLesson: {
      request: nothing,
      run: () => void (lock.projector = queryForLesson(controller)),
    },
    openKnockout: {
      request: v.strictObject({ entrants: v.optional(entrants) }),
      run({ entrants }) {
        // Made before the area closes, so that it is the teacher's and takes the PIN.
        if (entrants && knockout.underWay) knockout.move({ type: 'end' });
        if (entrants) knockout.move({ type: 'draw', ...entrants });
        runner.openKnockout();
      },
    },
  };
}
