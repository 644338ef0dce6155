import type { ROOM_CALLS } from '../../../shared/contract/room';
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';
import type { HandlerContext, Handlers } from '../handler';

export function roomHandlers(context: HandlerContext): Handlers<keyof typeof ROOM_CALLS> {
  const { controller, windowServices, lock, room, setUp, pause, progress, knockout } = context;
  return {
    roomStatus: () => room.status,
    chooseClassFolder: async (_, yieldPoint) =>
      setUp.use(await windowServices.chooseFolder(), yieldPoint),
    setUpRoom: (_, yieldPoint) =>
      setUp.use(room.folder ?? refuse(message('request.refused')), yieldPoint),
    useTeacherCode: async ({ code, remember }) => void (await setUp.useCode(code, remember)),
    teacherCode: () => room.code,
    makeNewCode: (_, yieldPoint) => setUp.makeNewCode(yieldPoint),

    register: () => progress.view(controller.activity),
    pauseEveryone: () => void pause.pauseEveryone(),
    resumeEveryone: () => void pause.resumeEveryone(),
    liftPause({ pin }) {
      lock.confirm(pin);
      pause.liftHere();
    },
    bringEveryone: () => context.teaching.bringEveryone(),
    allowNames({ pupils }) {
      const { waitingNames } = progress.view(controller.activity);
      const ids = waitingNames.map(({ id }) => id).filter((id) => pupils.includes(id));
      context.typedText.allowNames(ids);
      return message('room.names.allowed', { count: ids.length });
    },
    openKnockout({ entrants }) {
      // Made before the area closes, so that it is the teacher's and takes the PIN.
      if (entrants && knockout.underWay) knockout.move({ type: 'end' });
      if (entrants) knockout.move({ type: 'draw', ...entrants });
      context.runner.openKnockout();
    },
  };
}
