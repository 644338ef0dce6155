import { setTimeout as sleep } from 'node:timers/promises';
import { app, Menu, powerMonitor } from 'electron';
import { openApp } from './app/controller';
import type { Launch } from './app/launch';
import { readCommandLine } from './cli';
import { exitAfter } from './cli/exit';
import { claimDataFolder } from './electron/data-folder';
import { windowServicesOf } from './electron/window-services';
import { guardKiosk } from './electron/kiosk-guard';
import { requestOf, watchLifetime } from './electron/lifetime';
import { keepMenu } from './electron/menu';
import { problemToShow, showProblem } from './electron/problem-box';
import { forkRoomProcess } from './electron/room-link';
import { lockDownProcess, lockDownSession, PAGE_URL } from './electron/security';
import { SlidesWindow } from './electron/slides-window';
import { exitDespiteSpeech } from './electron/speech-exit';
import { loggingOnce, onUnexpectedError } from './electron/unexpected';
import { watchOver } from './electron/watchdog';
import { applyTheme, openWindow } from './electron/window';
import { openGate, push } from './ipc/gate';
import { viewJsonOf } from './ipc/view-json';
import { describeError } from './platform/errors';
import { openLog } from './platform/log';

/** An upgrade that takes longer goes on behind a progress bar. */
const QUICK_UPGRADE_MS = 500;

/** Opens the window and joins it to the controller. */
async function open(launch: Launch): Promise<void> {
  lockDownProcess();
  await app.whenReady();
  const systemLanguages = app.getPreferredSystemLanguages();
  const roshambo = openApp({ ...launch, systemLanguages, connect: forkRoomProcess });
  const { controller, preferences, lock, log } = roshambo;
  await preferences.loadLanguage();
  await Promise.race([controller.upgrade(), sleep(QUICK_UPGRADE_MS)]);
  lockDownSession();
  // A menu bar that came after the window would have the page laid out twice.
  const followMenu = keepMenu(roshambo);
  const window = openWindow(roshambo);
  const page = window.webContents;
  const { windowServices, closeDialogsIfLocked } = windowServicesOf(window, roshambo);
  const slidesWindow = new SlidesWindow(window, roshambo);
  const followers = [
    guardKiosk(window, roshambo),
    followMenu,
    () => applyTheme(roshambo),
    closeDialogsIfLocked,
    exitDespiteSpeech(roshambo),
    () => slidesWindow.follow(),
  ];
  function followController(): void {
    for (const follow of followers) if (!window.isDestroyed()) follow();
  }
  followController();

  const noteLife = watchOver(page, roshambo);
  function afterCommand(): void {
    noteLife();
    followController();
  }
  openGate({
    main: { contents: page, url: PAGE_URL },
    slidesWindow,
    roshambo,
    windowServices,
    afterCommand,
  });
  controller.on('view', () => {
    followController();
    push(page, 'onView', viewJsonOf(roshambo));
  });
  watchLifetime(window, roshambo);
  page.once('did-finish-load', () => {
    powerMonitor.on('resume', () => controller.checkTime());
    void controller.start();
  });
  // With no first view the window would stay blank, so that counts as a start that failed.
  viewJsonOf(roshambo);
  onUnexpectedError(loggingOnce(log));
  log(`started ${app.getVersion()}${lock.kiosk ? ' as a kiosk' : ''}`);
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
