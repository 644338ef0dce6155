import type { Choices, TEACHER_CALLS } from '../../../shared/contract/teacher';
import { message } from '../../../shared/i18n';
import { requireOutside, saveRoomSettings } from '../../export/room-settings';
import { requireSafeTarget } from '../../export/safe-target';
import { choicesOf } from '../../settings/choices';
import { readConfigFile } from '../../settings/file';
import type { HandlerContext, Handlers } from '../handler';

export function teacherHandlers(context: HandlerContext): Handlers<keyof typeof TEACHER_CALLS> {
  const { controller, windowServices, launch, store, lock, settings, state, room } = context;
  const choices = (): Choices => choicesOf(state.values.choices, launch.systemLanguages?.[0]);
  return {
    teacherView() {
      const { pinHash, roomKey, ...values } = settings.values;
      const { classId = '', readyMade } = context.current.facts;
      return {
        settings: { ...values, storeNames: room.storesNames },
        fixed: [...settings.fixed, ...(launch.classFolder ? ['classFolder'] : [])],
        hasPin: lock.hasPin,
        kiosk: lock.kiosk,
        canChangeRoom: room.canChange,
        notices: state.values.notices,
        dataFolder: launch.folder,
        classFolder: launch.classFolder ?? values.classFolder ?? undefined,
        currentClass: store.get('class', classId)?.id,
        currentKind: readyMade,
        endedLesson: context.teaching.endedLesson,
        choices: choices(),
        lessonMenu: context.teaching.lessonMenu,
        classes: store.all('class').map(({ id, value }) => ({ id, name: value.name })),
      };
    },
    changeSettings(change) {
      if (change.storeNames !== undefined) room.requireCanChange();
      controller.changeSettings(change);
    },
    rememberChoices: (chosen) =>
      void state.update({ choices: { ...state.values.choices, ...chosen } }),
    dismissNotices: () => void state.update({ notices: [] }),
    async saveSettingsFile() {
      const path = await windowServices.chooseWhereToSave('roshambo-settings', 'json');
      return saveRoomSettings(context, path, launch.folder);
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
    async savePdf({ name, secret }) {
      const path = await windowServices.chooseWhereToSave(name, 'pdf');
      if (secret) requireOutside(room.folder, path);
      await windowServices.savePdf(requireSafeTarget(path, launch.folder), choices().paper);
      return message('files.saved', { path });
    },
    quit: () => void windowServices.quit(),
  };
}
