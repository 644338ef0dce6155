import type { LESSON_CALLS } from '../../../shared/contract/lessons';
import { message, sentences } from '../../../shared/i18n';
import { deleteLesson } from '../../erasing/erase';
import { exportCsv } from '../../export/csv';
import { importLessons } from '../../export/import';
import { copyLessonsTo } from '../../export/usb-drive';
import { safeName } from '../../lessons/file-names';
import {
  overviewOf,
  redrawMystery,
  renameLesson,
  revealMystery,
  startLesson,
} from '../../lessons/teaching';
import { firstOf } from '../../platform/errors';
import type { HandlerContext, Handlers } from '../handler';

export function lessonHandlers({
  controller,
  windowServices,
}: HandlerContext): Handlers<keyof typeof LESSON_CALLS> {
  const { library, current, classFolder, settings, launch, mysteryRandom } = controller;
  return {
    lessons: ({ count }, pause) => overviewOf(controller, count, pause),
    startLesson: (plan) => startLesson(controller, plan, mysteryRandom, settings.values),
    renameLesson: ({ id, label }) => renameLesson(controller, id, label),
    deleteLesson: ({ id }, pause) => deleteLesson(controller, classFolder, id, pause),
    revealMystery: ({ id }) => revealMystery(controller, id),
    redrawMystery: () => redrawMystery(controller, mysteryRandom),
    async exportCsv({ id, sheet = 'rounds' }, pause) {
      const name = `roshambo-${id === undefined ? 'all' : safeName(id)}-${sheet}`;
      const path = await windowServices.chooseWhereToSave(name, 'csv');
      const request = {
        path,
        sheet,
        separator: settings.values.csvSeparator,
        dataFolder: launch.folder,
      };
      const listing = id === undefined ? await library.listAll() : library.listOne(id);
      const { done, warnings } = await exportCsv(controller, listing, request, pause);
      const isCutOff =
        classFolder.status?.computers === 0 && !warnings.some(({ id }) => id === 'folder.partial');
      return sentences(
        done,
        ...(isCutOff ? [message('folder.partial')] : []),
        ...firstOf(warnings),
      );
    },
    copyToDrive: async (_, pause) =>
      copyLessonsTo(await windowServices.chooseFolder(), controller, pause),
    async importLessons(_, pause) {
      const { done, warnings } = await importLessons(
        await windowServices.chooseFolder(),
        controller,
        pause,
      );
      current.update();
      return sentences(done, ...firstOf(warnings));
    },
    async chooseClassFolder() {
      const chosen = await windowServices.chooseFolder();
      controller.state.update({ mountedFolder: undefined });
      controller.changeSettings({ classFolder: null });
      controller.changeSettings({ classFolder: chosen });
      return undefined;
    },
    folderStatus: () => classFolder.status,
    async separateRoom() {
      const { path, othersFollow } = await classFolder.makeSeparateFolder();
      const isFixed = launch.classFolder !== undefined || settings.fixed.includes('classFolder');
      if (!isFixed) controller.changeSettings({ classFolder: path });
      if (othersFollow) return message('folder.separated', { path });
      return message(isFixed ? 'folder.madeSeparate' : 'folder.separatedAlone', { path });
    },
    keepRoomsTogether: () => void classFolder.acceptOtherHost(),
  };
}
