import type { PLAY_CALLS } from '../../../shared/contract/play';
import { message } from '../../../shared/i18n';
import type { HandlerContext, Handlers } from '../handler';

export function playHandlers({
  controller,
  jobs,
  lock,
  preferences,
  robots,
}: HandlerContext): Handlers<keyof typeof PLAY_CALLS> {
  return {
    view: () => undefined,
    act: ({ turn, action }) => void controller.act(turn, action),
    prefer({ costume, ...chosen }) {
      if (costume !== undefined) robots.wearHandOf(costume);
      preferences.choose(chosen);
    },
    stayAwake: () => void controller.noteLife(),
    cancel: ({ job }) => void jobs.cancel(job),
    openTeacher: ({ pin }) => void lock.open(pin),
    closeTeacher: () => void lock.close(),
    setPin({ pin }) {
      lock.setPin(pin);
      return message('pin.set');
    },
  };
}
