import { app, type BrowserWindow, powerSaveBlocker } from 'electron';
import type { App } from '../app/controller';
import { bringForward } from './window';

/**
 * Holds the window in place while the computer is a kiosk. Reload, zoom, full screen and quit are
 * all menu shortcuts, so they go with the menu. Returns a function that follows the lock.
 */
export function guardKiosk(window: BrowserWindow, roshambo: App): () => void {
  const { lock } = roshambo;
  let applied: boolean | undefined;
  let awake: number | undefined;
  let quitting = false;

  // Only the teacher's Quit, a signal or logging out gets here; Alt+F4 goes straight to `close`.
  app.on('before-quit', () => (quitting = true));
  window.on('close', (event) => {
    if (lock.kiosk && !quitting) event.preventDefault();
  });

  // The window manager has keys of its own for these. Its change must finish before it is undone.
  const reclaim = (): void =>
    void setTimeout(() => {
      if (window.isDestroyed() || !lock.kiosk) return;
      bringForward(window);
      window.setFullScreen(true);
    }, 100);
  window.on('leave-full-screen', reclaim);
  window.on('minimize', reclaim);
  // On X11 a full-screen window is minimised without that event. The teacher's dialogs may take focus.
  window.on('blur', () => {
    if (lock.confined) reclaim();
  });

  // Leaving full screen puts the menu bar back as it was on entering, which in a kiosk was hidden.
  window.on('leave-full-screen', () =>
    setImmediate(() => window.isDestroyed() || window.setMenuBarVisibility(!lock.kiosk)),
  );

  // Chromium remembers the desktop's zoom; in the kiosk only the teacher's text size counts.
  const resetZoom = (): void => {
    if (lock.kiosk) window.webContents.setZoomLevel(0);
  };
  window.webContents.on('dom-ready', resetZoom);

  return () => {
    if (applied === lock.kiosk) return;
    applied = lock.kiosk;
    if (window.isKiosk() !== applied) window.setKiosk(applied);
    resetZoom();
    if (awake !== undefined) powerSaveBlocker.stop(awake);
    awake = applied ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
  };
}
