import { setTimeout as sleep } from 'node:timers/promises';
import { app, type WebContents } from 'electron';
import type { App } from '../app/controller';
import { isHung, LOOK_MS } from './hang';

const PING_MS = 500;
/** Crashes further apart than this are unrelated. */
const CALM_MS = 10_000;
const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 5_000;

function cpuSecondsOf(page: WebContents): number {
  const own = app.getAppMetrics().find(({ pid }) => pid === page.getOSProcessId());
  return own?.cpu.cumulativeCPUUsage ?? 0;
}

/**
 * Brings back a page that crashed or hung. The session lives here, so it loses nothing.
 * Returns a function to call at any sign of life: keys go before pings, and can crowd them out.
 */
export function watchOver(page: WebContents, roshambo: App): () => void {
  let crashesInARow = 0;
  let lastCrash = -Infinity;
  let loaded = false;
  let awaitingAnswer = false;
  const noteLife = (): void => void (awaitingAnswer = false);

  function endHungPage(): void {
    loaded = false;
    roshambo.log('page hung');
    page.forcefullyCrashRenderer();
  }

  page.on('did-start-loading', () => (loaded = false));
  page.on('did-stop-loading', () => {
    loaded = !page.isCrashed();
    noteLife();
  });
  page.on('unresponsive', endHungPage);

  page.on('render-process-gone', (_event, { reason }) => {
    loaded = false;
    roshambo.log(`page gone: ${reason}`);
    crashesInARow = performance.now() - lastCrash < CALM_MS ? crashesInARow + 1 : 0;
    lastCrash = performance.now();
    // Reloading inside this handler takes the main process down too.
    const delay = Math.min(FIRST_DELAY_MS * 3 ** crashesInARow, LONGEST_DELAY_MS);
    setTimeout(() => page.isDestroyed() || page.reload(), delay);
  });

  async function ping(): Promise<void> {
    awaitingAnswer = true;
    page.executeJavaScript('0').then(noteLife, () => {});
    let cpuAtFirst: number | undefined;
    for (let looks = 0; ; looks += 1) {
      await sleep(LOOK_MS);
      if (!awaitingAnswer || !loaded || page.isDestroyed()) return;
      const cpu = cpuSecondsOf(page);
      cpuAtFirst ??= cpu;
      if (isHung({ looks, cpuSeconds: cpu - cpuAtFirst, crashesInARow })) return endHungPage();
    }
  }

  // Chromium takes many seconds to call a page unresponsive, and a kiosk can't wait for that.
  const pings = setInterval(() => {
    if (loaded && roshambo.lock.kiosk && !awaitingAnswer) void ping();
  }, PING_MS);
  page.on('destroyed', () => clearInterval(pings));
  return noteLife;
}
