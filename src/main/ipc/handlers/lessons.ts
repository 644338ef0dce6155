import type { LESSON_CALLS } from '../../../shared/contract/lessons';
import { message, sentences } from '../../../shared/i18n';
import { BACKUP_EXTENSION, saveBackup } from '../../export/backup';
import { exportCsv } from '../../export/csv';
import { importFrom } from '../../export/import';
import { requireOutside } from '../../export/room-settings';
import { deleteLesson } from '../../lessons/deleting';
import { lessonById, listLessons } from '../../lessons/library';
import { deleteSavedLesson, savedLessons, saveOwnLesson } from '../../lessons/saved-lessons';
import { firstOf } from '../../platform/errors';
import { localDay } from '../../platform/local-time';
import type { HandlerContext, Handlers } from '../handler';

export function lessonHandlers(context: HandlerContext): Handlers<keyof typeof LESSON_CALLS> {
  const { windowServices, store, teaching, room, settings, launch } = context;
  return {
    lessons: ({ count }, yieldPoint) => teaching.overview(count, yieldPoint),
    startLesson(plan) {
      context.slides.beginAgain();
      return teaching.start(plan);
    },
    endLesson: () => void teaching.end(),
    reopenLesson({ id }) {
      context.slides.beginAgain();
      return teaching.reopen(id);
    },
    savedLessons: () => savedLessons(store),
    saveOwnLesson: ({ id, lesson }) => saveOwnLesson(store, lesson, id),
    deleteSavedLesson: ({ id }) => void deleteSavedLesson(store, id),
    renameLesson: ({ id, label }) => teaching.rename(id, label),
    deleteLesson: ({ id }) => deleteLesson(context, teaching.requireLesson(id)),
    revealMystery: ({ id }) => teaching.reveal(id),
    async exportCsv({ id, sheet = 'rounds' }, yieldPoint) {
      const name = `roshambo-${id?.replace(/[^\w-]/g, '_') ?? 'all'}-${sheet}`;
      const path = await windowServices.chooseWhereToSave(name, 'csv');
      const { csvSeparator: separator } = settings.values;
      const request = { path, sheet, separator, dataFolder: launch.folder };
      const lessons = id === undefined ? listLessons(context).lessons : [lessonById(context, id)];
      const done = await exportCsv(context, lessons, request, yieldPoint);
      const mayLackRounds = room.role !== 'none' && room.status.computers === 0;
      return mayLackRounds ? sentences(done, message('folder.partial')) : done;
    },
    async saveBackup(_, yieldPoint) {
      // Several computers may save to one USB drive.
      const name = `roshambo-${context.computerName.replace(/[^\w-]/g, '_')}-${localDay()}`;
      const path = await windowServices.chooseWhereToSave(name, BACKUP_EXTENSION);
      requireOutside(room.folder, path);
      return saveBackup(store, path, launch.folder, yieldPoint);
    },
    async importLessons({ from }, yieldPoint) {
      const path = await (from === 'file'
        ? windowServices.chooseFile()
        : windowServices.chooseFolder());
      const { done, problems } = await importFrom(path, store, yieldPoint);
      return sentences(done, ...firstOf(problems));
    },
  };
}
