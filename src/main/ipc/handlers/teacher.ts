import type { TEACHER_CALLS } from '../../../shared/contract/teacher';
import { message } from '../../../shared/i18n';
import { lessonMenuOf } from '../../lessons/teaching';
import { classFolderSetup } from '../../app/storage';
import { refuse } from '../../platform/errors';
import { isInside } from '../../settings/paths';
import { classById, classNamesIn } from '../../pupils/classes';
import { requireSafeTarget } from '../../export/safe-target';
import { readConfigFile, writeConfigFile } from '../../settings/file';
import type { HandlerContext, Handlers } from '../handler';

export function teacherHandlers(context: HandlerContext): Handlers<keyof typeof TEACHER_CALLS> {
  const { controller, windowServices } = context;
  const { launch, notes, lock, settings, state } = controller;
  return {
    teacherView() {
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
    changeSettings: (change) => void controller.changeSettings(change),
    dismissNotices: () => void state.update({ notices: [] }),
    async saveSettingsFile() {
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
    async loadSettingsFile() {
      const path = await windowServices.chooseFile('json');
      // The teacher turns kiosk mode on, with the PIN, so that a file can't lock them out.
      const loaded = readConfigFile(path);
      delete loaded.kiosk;
      controller.changeSettings(loaded);
      return message('settings.loaded', { path });
    },
    setKiosk: ({ on, pin }) => void controller.setKiosk(on, pin),
    async savePdf({ name, paper }) {
      const path = await windowServices.chooseWhereToSave(name, 'pdf');
      await windowServices.savePdf(requireSafeTarget(path, launch.folder), paper);
      return message('files.saved', { path });
    },
    quit: () => void windowServices.quit(),
  };
}
