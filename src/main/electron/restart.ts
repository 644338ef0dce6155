import { app } from 'electron';
import type { App } from '../app/controller';
import { restartsInPlace } from './systems';

export interface Invocation {
  args: string[];
  cwd: string;
}

export function thisInvocation(): Invocation {
  return { args: process.argv.slice(1), cwd: process.cwd() };
}

/** Starts again as a kiosk, unless that would lose rounds that still wait for the disk. */
export function restartAsKiosk({ store, controller }: App, { args, cwd } = thisInvocation()): void {
  store.database.retry();
  if (store.database.hasUnsavedWrites) return;
  void controller.close();
  app.releaseSingleInstanceLock();
  process.chdir(cwd);
  const kioskArgs = args.includes('--kiosk') ? args : [...args, '--kiosk'];
  if (restartsInPlace(process.platform) && process.execve) {
    // Chromium's helpers would not notice that the program under their parent's id has changed.
    for (const { pid } of app.getAppMetrics())
      if (pid && pid !== process.pid) process.kill(pid, 'SIGKILL');
    process.execve(process.execPath, [process.execPath, ...kioskArgs], process.env);
  }
  app.relaunch({ args: kioskArgs });
  app.exit();
}
