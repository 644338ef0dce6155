import { app, Menu } from 'electron';
import { AppController } from './app/controller';
import type { Launch } from './app/launch';
import { readCommandLine } from './cli';
import { exitAfter } from './cli/exit';
import { forkClassFolder } from './electron/class-folder-link';
import { claimDataFolder } from './electron/data-folder';
import { windowServicesOf } from './electron/window-services';
import { guardKiosk } from './electron/kiosk-guard';
import { requestOf, watchLifetime } from './electron/lifetime';
import { keepMenu } from './electron/menu';
import { problemToShow, showProblem } from './electron/problem-box';
import { lockDownProcess, lockDownSession, PAGE_URL } from './electron/security';
import { describeError, loggingOnce, onUnexpectedError } from './electron/unexpected';
import { watchOver } from './electron/watchdog';
import { applyTheme, openWindow } from './electron/window';
import { openGate, push } from './ipc/gate';
import { viewJsonOf } from './ipc/view-json';
import { openLog } from './platform/log';

/** Opens the window and joins it to the controller. */
async function open(launch: Launch): Promise<void> {
  lockDownProcess();
  await app.whenReady();
  const systemLanguages = app.getPreferredSystemLanguages();
  const controller = new AppController({ ...launch, systemLanguages, connect: forkClassFolder });
  await controller.preferences.loadLanguage();
  lockDownSession();
  // A menu bar that came after the window would have the page laid out twice.
  const followMenu = keepMenu(controller);
  const window = openWindow(controller);
  const page = window.webContents;
  const { windowServices, closeDialogsIfLocked } = windowServicesOf(window, controller);
  const followers = [
    guardKiosk(window, controller),
    followMenu,
    () => applyTheme(controller),
    closeDialogsIfLocked,
  ];
  function followController(): void {
    for (const follow of followers) if (!window.isDestroyed()) follow();
  }
  followController();

  const noteLife = watchOver(page, controller);
  function afterCommand(): void {
    noteLife();
    followController();
  }
  openGate({ page, url: PAGE_URL, controller, windowServices, afterCommand });
  controller.onChange = () => {
    followController();
    push(page, 'onView', viewJsonOf(controller));
  };
  watchLifetime(window, controller);
  page.once('did-finish-load', () => void controller.start());
  // With no first view the window would stay blank, so that counts as a start that failed.
  viewJsonOf(controller);
  onUnexpectedError(loggingOnce(controller.log));
  controller.log(`started ${app.getVersion()}${controller.lock.kiosk ? ' as a kiosk' : ''}`);
}

async function run(): Promise<void> {
  const launch = await readCommandLine();
  if (!claimDataFolder(requestOf(launch))) return app.exit();
  try {
    await open(launch);
  } catch (error) {
    openLog(launch.folder)(`start failed: ${describeError(error)}`);
    throw error;
  }
}

/** Must begin before Electron is ready. Until the window is open, any error ends the process. */
export async function start(): Promise<void> {
  // Spares Electron from building its default menu, which has reload and developer tools.
  Menu.setApplicationMenu(null);
  const problem = problemToShow();
  // The process that shows a problem must never start another.
  onUnexpectedError(problem ? () => app.exit(1) : exitAfter);
  await (problem ? showProblem(problem) : run().catch(exitAfter));
}
