import * as v from 'valibot';
import type { TEACHER_CALLS } from '../../../shared/contract/teacher';
import { message } from '../../../shared/i18n';
import { PAPERS } from '../../../shared/settings';
import { lessonMenuOf } from '../../lessons/teaching';
import { classFolderSetup } from '../../app/storage';
import { refuse } from '../../platform/errors';
import { isInside } from '../../settings/paths';
import { classById, classNamesIn } from '../../pupils/classes';
import { requireSafeTarget } from '../../export/safe-target';
import { readConfigFile, writeConfigFile } from '../../settings/file';
import { SETTING_SCHEMAS } from '../../settings/schema';
import { type HandlerContext, type Handlers, nothing, text } from '../handler';

export function teacherHandlers(context: HandlerContext): Handlers<keyof typeof TEACHER_CALLS> {
  const { controller, windowServices } = context;
  const { launch, notes, lock, settings, state } = controller;
  return {
    teacherView: {
      request: nothing,
      run() {
        const { pinHash, ...values } = settings.values;
        return {
          settings: values,
          fixed: [...settings.fixed, ...(launch.classFolder ? ['classFolder'] : [])],
          hasPin: pinHash !== null && pinHash !== 'lost',
          kiosk: lock.kiosk,
          notices: state.values.notices,
          dataFolder: launch.folder,
          classFolder: launch.classFolder ?? values.classFolder ?? undefined,
          currentClass: classById(notes, controller.current.value.facts.classId)?.id,
          lessonMenu: lessonMenuOf(controller),
          classes: classNamesIn(notes),
        };
      },
    },
    changeSettings: {
      request: v.pipe(
        v.partial(v.strictObject(SETTING_SCHEMAS)),
        v.check((change) => Object.values(change).every((value) => value !== undefined)),
      ),
      run: (change) => void controller.changeSettings(change),
    },
    dismissNotices: { request: nothing, run: () => void state.update({ notices: [] }) },
    saveSettingsFile: {
      request: nothing,
      async run() {
        const path = await windowServices.chooseWhereToSave('roshambo-settings', 'json');
        const shared = classFolderSetup(launch, settings.values)?.classFolder;
        if (shared && settings.values.pinHash && isInside(shared, path))
          refuse(message('setUp.notInClassFolder'));
        writeConfigFile(requireSafeTarget(path, launch.folder), {
          ...settings.values,
          kiosk: lock.kiosk,
        });
        return message('settings.saved', { path });
      },
    },
    loadSettingsFile: {
      request: nothing,
      async run() {
        const path = await windowServices.chooseFile('json');
        // The teacher turns kiosk mode on, with the PIN, so that a file can't lock them out.
        const loaded = readConfigFile(path);
        delete loaded.kiosk;
        controller.changeSettings(loaded);
        return message('settings.loaded', { path });
      },
    },
    setKiosk: {
      request: v.strictObject({ on: v.boolean(), pin: v.optional(text) }),
      run: ({ on, pin }) => void controller.setKiosk(on, pin),
    },
    savePdf: {
      request: v.strictObject({
        name: v.pipe(text, v.regex(/^[\w-]+$/)),
        paper: v.picklist(PAPERS),
      }),
      async run({ name, paper }) {
        const path = await windowServices.chooseWhereToSave(name, 'pdf');
        await windowServices.savePdf(requireSafeTarget(path, launch.folder), paper);
        return message('files.saved', { path });
      },
    },
    quit: { request: nothing, run: () => void windowServices.quit() },
  };
}
