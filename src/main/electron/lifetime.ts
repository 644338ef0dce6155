import { app, type BrowserWindow } from 'electron';
import type { AppController } from '../app/controller';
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
export function watchLifetime(window: BrowserWindow, controller: AppController): void {
  app.on('second-instance', (_event, _args, _cwd, request) => {
    if (window.isDestroyed()) return;
    bringForward(window);
    const { kiosk, invocation } = (request ?? {}) as Request;
    if (!kiosk || controller.lock.kiosk) return;
    controller.enterKioskForThisRun();
    if (invocation) setTimeout(() => restartAsKiosk(controller, invocation), REPLY_MS);
  });

  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => controller.close());
  // Windows logs out with no quit event, and may end the process as soon as this returns.
  window.on('session-end', () => {
    try {
      controller.close();
    } finally {
      app.exit();
    }
  });
}
