import * as v from 'valibot';
import type { LESSON_CALLS } from '../../../shared/contract/lessons';
import { GAMES, LIMITS, MYSTERY_KINDS, OPPONENTS } from '../../../shared/domain';
import { message, sentences } from '../../../shared/i18n';
import { READY_MADE_IDS } from '../../../shared/ready-made-lessons';
import { SHEETS } from '../../../shared/settings';
import { PLACES } from '../../../shared/view';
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
import { SETTING_SCHEMAS } from '../../settings/schema';
import { type HandlerContext, type Handlers, nothing, text } from '../handler';

const label = v.pipe(v.string(), v.maxLength(LIMITS.lessonLabel));
const byId = v.strictObject({ id: text });
const plan = v.strictObject({
  label,
  readyMade: v.optional(v.picklist(READY_MADE_IDS)),
  classId: v.optional(text),
  place: v.optional(v.picklist(PLACES)),
  game: v.optional(v.picklist(GAMES)),
  opponent: v.optional(v.picklist(OPPONENTS)),
  rounds: v.optional(SETTING_SCHEMAS.matchRounds),
  mystery: v.optional(v.picklist(MYSTERY_KINDS)),
  oneMatch: v.optional(v.boolean()),
  listedOnly: v.optional(v.boolean()),
});

export function lessonHandlers({
  controller,
  windowServices,
}: HandlerContext): Handlers<keyof typeof LESSON_CALLS> {
  const { library, current, classFolder, settings, launch, mysteryRandom } = controller;
  return {
    lessons: {
      request: v.strictObject({ count: v.optional(v.pipe(v.number(), v.minValue(1))) }),
      run: ({ count }, pause) => overviewOf(controller, count, pause),
    },
    startLesson: {
      request: plan,
      run: (plan) => startLesson(controller, plan, mysteryRandom, settings.values),
    },
    renameLesson: {
      request: v.strictObject({ id: text, label }),
      run: ({ id, label }) => renameLesson(controller, id, label),
    },
    deleteLesson: {
      request: byId,
      run: ({ id }, pause) => deleteLesson(controller, classFolder, id, pause),
    },
    revealMystery: { request: byId, run: ({ id }) => revealMystery(controller, id) },
    redrawMystery: { request: nothing, run: () => redrawMystery(controller, mysteryRandom) },
    exportCsv: {
      request: v.strictObject({ id: v.optional(text), sheet: v.optional(v.picklist(SHEETS)) }),
      async run({ id, sheet = 'rounds' }, pause) {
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
          classFolder.status?.computers === 0 &&
          !warnings.some(({ id }) => id === 'folder.partial');
        return sentences(
          done,
          ...(isCutOff ? [message('folder.partial')] : []),
          ...firstOf(warnings),
        );
      },
    },
    copyToDrive: {
      request: nothing,
      run: async (_, pause) =>
        copyLessonsTo(await windowServices.chooseFolder(), controller, pause),
    },
    importLessons: {
      request: nothing,
      async run(_, pause) {
        const { done, warnings } = await importLessons(
          await windowServices.chooseFolder(),
          controller,
          pause,
        );
        current.update();
        return sentences(done, ...firstOf(warnings));
      },
    },
    chooseClassFolder: {
      request: nothing,
      async run() {
        const chosen = await windowServices.chooseFolder();
        controller.state.update({ mountedFolder: undefined });
        controller.changeSettings({ classFolder: null });
        controller.changeSettings({ classFolder: chosen });
        return undefined;
      },
    },
    folderStatus: { request: nothing, run: () => classFolder.status },
    separateRoom: {
      request: nothing,
      async run() {
        const { path, othersFollow } = await classFolder.makeSeparateFolder();
        const isFixed = launch.classFolder !== undefined || settings.fixed.includes('classFolder');
        if (!isFixed) controller.changeSettings({ classFolder: path });
        if (othersFollow) return message('folder.separated', { path });
        return message(isFixed ? 'folder.madeSeparate' : 'folder.separatedAlone', { path });
      },
    },
    keepRoomsTogether: { request: nothing, run: () => void classFolder.acceptOtherHost() },
  };
}
