import type { PLAY_CALLS } from '../../../shared/contract/play';
import { message } from '../../../shared/i18n';
import type { HandlerContext, Handlers } from '../handler';

export function playHandlers({
  controller,
  jobs,
}: HandlerContext): Handlers<keyof typeof PLAY_CALLS> {
  const { lock } = controller;
  return {
    view: () => undefined,
    act: ({ turn, action }) => void controller.act(turn, action),
    prefer: (chosen) => void controller.preferences.choose(chosen),
    stayAwake: () => void controller.idle.restart(),
    cancel: ({ job }) => void jobs.cancel(job),
    openTeacher: ({ pin }) => void lock.open(pin),
    closeTeacher: () => void lock.close(),
    setPin({ pin }) {
      lock.setPin(pin);
      return message('pin.set');
    },
  };
}
