import type { MARK_CALLS } from '../../../shared/contract/marks';
import { exportMarks } from '../../export/mark-sheet';
import { requireOutside } from '../../export/room-settings';
import { nameOfClass } from '../../lessons/library';
import { classMarks, lessonMarks } from '../../results/marks';
import type { HandlerContext, Handlers } from '../handler';

export function markHandlers(context: HandlerContext): Handlers<keyof typeof MARK_CALLS> {
  const { windowServices, teaching, room, settings, launch } = context;
  return {
    askQuestions: () => teaching.askQuestions(),
    lessonMarks: ({ id }, yieldPoint) => lessonMarks(context, id, yieldPoint),
    classMarks: ({ id }, yieldPoint) => classMarks(context, id, yieldPoint),
    async exportMarks({ id }, yieldPoint) {
      const name = `roshambo-marks-${nameOfClass(context, id).replace(/[^\p{L}\p{M}\p{N}]/gu, '_')}`;
      const path = await windowServices.chooseWhereToSave(name, 'csv');
      requireOutside(room.folder, path);
      const request = { path, separator: settings.values.csvSeparator, dataFolder: launch.folder };
      return exportMarks(await classMarks(context, id, yieldPoint), request);
    },
  };
}
