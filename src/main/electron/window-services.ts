import { dirname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import { type Message, message } from '../../shared/i18n';
import type { App } from '../app/controller';
import type { WindowServices, FileType } from '../ipc/handler';
import { UserError } from '../platform/errors';
import { savePdf } from './printing';
import { restartAsKiosk } from './restart';

function inDocuments(name: string): string {
  try {
    return join(app.getPath('documents'), name);
  } catch {
    // Windows can't name a redirected folder whose server is away. The dialog then picks one.
    return name;
  }
}

/** The system's file dialogs, printing, full screen and quitting. */
export function windowServicesOf(
  window: BrowserWindow,
  roshambo: App,
): { windowServices: WindowServices; closeDialogsIfLocked: () => void } {
  let openDialogs = 0;
  let isFilled = false;
  let lastOpenedIn: string | undefined;

  function labelled(
    verb: Message,
    type?: FileType,
  ): { title: string; buttonLabel: string; filters: FileFilter[] } {
    const { translator } = roshambo.preferences;
    const extensions = type === 'json' ? ['json', 'jsonc'] : [`${type}`];
    const filters = type ? [{ name: translator.text(message(`files.${type}`)), extensions }] : [];
    return { title: translator.text(verb), buttonLabel: translator.text(verb), filters };
  }

  async function pathFrom(
    shown: Promise<{ filePath: string } | { filePaths: string[] }>,
  ): Promise<string> {
    const { lock } = roshambo;
    const isTeachers = lock.teacherOpen;
    openDialogs += 1;
    const answer = await shown.finally(() => (openDialogs -= 1));
    if (isTeachers) lock.requireUnlocked();
    else lock.requireUnconfined();
    const path = 'filePaths' in answer ? answer.filePaths[0] : answer.filePath;
    if (!path) throw new UserError(message('files.nothingChosen'));
    return path;
  }

  /** From Electron 43 a dialog remembers no folder, and would start in Downloads every time. */
  async function chooseToOpen(options: OpenDialogOptions): Promise<string> {
    const defaultPath = lastOpenedIn ?? inDocuments('');
    const path = await pathFrom(dialog.showOpenDialog(window, { ...options, defaultPath }));
    lastOpenedIn = dirname(path);
    return path;
  }

  /** A dialog is a file browser for the next pupil, and Electron closes one only by ending. */
  function closeDialogsIfLocked(): void {
    if (openDialogs > 0 && roshambo.lock.confined) restartAsKiosk(roshambo);
  }

  const windowServices: WindowServices = {
    chooseWhereToSave: (name, type) =>
      pathFrom(
        dialog.showSaveDialog(window, {
          ...labelled(message('files.save'), type),
          defaultPath: inDocuments(`${name}.${type}`),
          properties: ['showOverwriteConfirmation'],
        }),
      ),
    chooseFile: (type) => chooseToOpen(labelled(message('files.open'), type)),
    chooseFolder: () =>
      chooseToOpen({
        ...labelled(message('files.chooseFolder')),
        properties: ['openDirectory', 'createDirectory'],
      }),
    savePdf: (path, paper) => savePdf(window.webContents, path, paper),
    fillScreen(on) {
      if (on !== isFilled) window.setFullScreen(on || roshambo.lock.kiosk);
      isFilled = on;
    },
    quit: () => app.quit(),
  };
  return { windowServices, closeDialogsIfLocked };
}
