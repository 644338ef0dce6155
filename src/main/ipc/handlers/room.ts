import type { ROOM_CALLS } from '../../../shared/contract/room';
import { message } from '../../../shared/i18n';
import { bringEveryone } from '../../lessons/teaching';
import { queryForLesson } from '../../results/projection';
import { allowName } from '../../results/typed-names';
import type { HandlerContext, Handlers } from '../handler';

export function roomHandlers({ controller }: HandlerContext): Handlers<keyof typeof ROOM_CALLS> {
  const { lock, notes, pause, register, knockout, runner } = controller;
  return {
    register: () => register.view(),
    pauseEveryone: () => void pause.pauseEveryone(),
    resumeEveryone: () => void pause.resumeEveryone(),
    liftPause({ pin }) {
      lock.confirm(pin);
      pause.liftHere();
    },
    bringEveryone: () => bringEveryone(controller),
    allowNames({ pupils }) {
      const waiting = register.view().waitingNames.filter(({ id }) => pupils.includes(id));
      for (const { id } of waiting) allowName(notes, id);
      return message('room.names.allowed', { count: waiting.length });
    },
    projectLesson: () => void (lock.projector = queryForLesson(controller)),
    openKnockout({ entrants }) {
      // Made before the area closes, so that it is the teacher's and takes the PIN.
      if (entrants && knockout.underWay) knockout.move({ type: 'end' });
      if (entrants) knockout.move({ type: 'draw', ...entrants });
      runner.openKnockout();
    },
  };
}
