import { app, type BrowserWindow, dialog } from 'electron';
import { message } from '../../shared/i18n';
import type { App } from '../app/controller';
import type { Launch } from '../app/launch';
import { type Invocation, restartAsKiosk, thisInvocation } from './restart';
import { bringForward } from './window';

/** Chromium replies to a second launch after the event, and one with no reply takes over. */
const REPLY_MS = 500;

/** What a second launch asks of the Roshambo that is running. */
interface Request {
  kiosk?: boolean;
  /** Given if it has a config file, whose PIN and settings count only from a start. */
  invocation?: Invocation;
}

export function requestOf({ kiosk, config = {} }: Launch): Request {
  const hasConfig = Object.keys(config).length > 0;
  return { kiosk: kiosk || config.kiosk, ...(hasConfig && { invocation: thisInvocation() }) };
}

/** Sees to a second launch, and to every way that the app ends. */
export function watchLifetime(window: BrowserWindow, roshambo: App): void {
  app.on('second-instance', (_event, _args, _cwd, request) => {
    if (window.isDestroyed()) return;
    bringForward(window);
    const { kiosk, invocation } = (request ?? {}) as Request;
    if (!kiosk || roshambo.lock.kiosk) return;
    roshambo.controller.enterKioskForThisRun();
    if (invocation) setTimeout(() => restartAsKiosk(roshambo, invocation), REPLY_MS);
  });

  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void roshambo.controller.close().finally(() => setImmediate(() => app.quit()));
  });
  // Windows logs out with no quit event, and may end the process as soon as this returns.
  window.on('session-end', () => {
    void roshambo.controller.close();
    app.exit();
  });
  window.on('close', (event) => {
    if (!event.defaultPrevented && !mayLoseUnsaved(window, roshambo)) event.preventDefault();
  });
}

/** True unless something has not reached the disk, and the person would rather wait. */
function mayLoseUnsaved(window: BrowserWindow, { store, preferences, lock }: App): boolean {
  const { database } = store;
  database.retry();
  // A locked kiosk is closed only by the system, which nobody is there to answer.
  if (!database.failure || !database.hasUnsavedWrites || lock.confined) return true;
  const { translator } = preferences;
  const choice = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: translator.text(message('store.unsaved', { cause: database.failure })),
    buttons: [message('store.keepOpen'), message('store.quitAnyway')].map((label) =>
      translator.text(label),
    ),
    defaultId: 0,
    cancelId: 0,
  });
  return choice === 1;
}
