import { app, Menu } from 'electron';
import { AppController } from './app/controller';
import type { Launch } from './app/launch';
import { readCommandLine } from './cli';
import { orExit } from './cli/exit';
import { forkClassFolder } from './electron/class-folder-link';
import { claimDataFolder } from './electron/data-folder';
import { windowServicesOf } from './electron/window-services';
import { guardKiosk } from './electron/kiosk-guard';
import { requestOf, watchLifetime } from './electron/lifetime';
import { keepMenu } from './electron/menu';
import { problemToShow, showProblem } from './electron/problem-box';
import { lockDownProcess, lockDownSession, PAGE_URL } from './electron/security';
import { watchOver } from './electron/watchdog';
import { applyTheme, openWindow } from './electron/window';
import { openGate, push } from './ipc/gate';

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
    push(page, 'onView', JSON.stringify(controller.view()));
  };
  watchLifetime(window, controller);
  page.once('did-finish-load', () => controller.start());
  controller.log(`started ${app.getVersion()}${controller.lock.kiosk ? ' as a kiosk' : ''}`);
}

/** Must begin before Electron is ready. */
export async function start(): Promise<void> {
  // Spares Electron from building its default menu, which has reload and developer tools.
  Menu.setApplicationMenu(null);
  const problem = problemToShow();
  if (problem) return showProblem(problem);

  const launch = await readCommandLine();
  if (orExit(1, () => claimDataFolder(requestOf(launch)))) await open(launch);
  else app.exit();
}
