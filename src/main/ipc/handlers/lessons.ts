import * as v from 'valibot';
import type { LESSON_CALLS } from '../../../shared/contract/lessons';
import { GAMES, LIMITS, MYSTERY_KINDS, OPPONENTS } from '../../../shared/domain';
import { type Message, message, sentences } from '../../../shared/i18n';
import type { Job } from '../../../shared/progress';
import { SHEETS } from '../../../shared/settings';
import { drawMysteryRule } from '../../game/opponents/mystery';
import { exportCsv } from '../../export/csv';
import { safeName } from '../../lessons/identity';
import * as manage from '../../lessons/manage';
import { copyLessonsTo, importLessons } from '../../export/transfer';
import { finish, runInSlices } from '../../platform/job';
import { SETTING_SCHEMAS } from '../../settings/schema';
import { type HandlerContext, type Handlers, nothing, text } from '../handler';

const label = v.pipe(v.string(), v.maxLength(LIMITS.lessonLabel));
const filled = v.pipe(text, v.regex(/\S/));
const byId = v.strictObject({ id: text });
const plan = v.strictObject({
  label,
  classId: v.optional(text),
  game: v.optional(v.picklist(GAMES)),
  opponent: v.optional(v.picklist(OPPONENTS)),
  rounds: v.optional(SETTING_SCHEMAS.matchRounds),
  mystery: v.optional(v.picklist(MYSTERY_KINDS)),
});

export function lessonHandlers({
  controller,
  windowServices,
}: HandlerContext): Handlers<keyof typeof LESSON_CALLS> {
  const { lessons, settings, launch } = controller;
  const { store, notes, classFolder } = lessons;
  const erasing = (work: Job<Message>): Promise<Message> =>
    finish(work).finally(() => controller.tournament.forgetNames());
  return {
    lessons: {
      request: nothing,
      run: (_, pause) => runInSlices(manage.overviewOf(lessons), pause),
    },
    startLesson: { request: plan, run: (plan) => manage.startLesson(lessons, plan) },
    renameLesson: {
      request: v.strictObject({ id: text, label }),
      run: ({ id, label }) => finish(manage.renameLesson(lessons, id, label)),
    },
    deleteLesson: { request: byId, run: ({ id }) => finish(manage.deleteLesson(lessons, id)) },
    revealMystery: { request: byId, run: ({ id }) => finish(manage.revealMystery(lessons, id)) },
    redrawMystery: {
      request: nothing,
      run() {
        lessons.declare(lessons.current, { mystery: drawMysteryRule(lessons.random) });
        return message('lessons.mysteryRedrawn');
      },
    },
    exportCsv: {
      request: v.strictObject({ id: v.optional(text), sheet: v.optional(v.picklist(SHEETS)) }),
      async run({ id, sheet = 'rounds' }) {
        const name = `roshambo-${id === undefined ? 'all' : safeName(id)}-${sheet}`;
        const path = await windowServices.chooseWhereToSave(name, 'csv');
        const partial = (await classFolder.readAll()) ? [] : [message('folder.partial')];
        const request = {
          path,
          sheet,
          separator: settings.values.csvSeparator,
          dataFolder: launch.folder,
        };
        const { done, warnings } = await finish(
          exportCsv(lessons.find(id === undefined ? id : [id]), notes, request),
        );
        return sentences(done, ...partial, ...warnings);
      },
    },
    copyToStick: {
      request: nothing,
      run: async () => finish(copyLessonsTo(await windowServices.chooseFolder(), store, notes)),
    },
    importLessons: {
      request: nothing,
      async run() {
        const { done, warnings } = await finish(
          importLessons(await windowServices.chooseFolder(), store, notes),
        );
        classFolder.saved(store.folder);
        lessons.refresh();
        return sentences(done, ...warnings);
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

    pupils: {
      request: nothing,
      run: (_, pause) => runInSlices(manage.listPupils(lessons), pause),
    },
    erasePupil: {
      request: v.strictObject({ name: filled, id: v.optional(text), everywhere: v.boolean() }),
      async run({ everywhere, ...who }) {
        await classFolder.readAll();
        return erasing(manage.erasePupil(lessons, who, everywhere ? undefined : lessons.current));
      },
    },
    settleErasure: {
      request: v.strictObject({ id: text, accept: v.boolean() }),
      run: ({ id, accept }) => erasing(manage.settleErasure(lessons, id, accept)),
    },
    mergePupil: {
      request: v.strictObject({ id: text, into: v.optional(text) }),
      run: ({ id, into }) => void manage.mergePupil(lessons, id, into),
    },
  };
}
