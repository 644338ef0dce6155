import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { App, Computer } from '../e2e/app';
import { cpuSecondsOf, median, percentile, report } from './measure';

const THROWS = 60;
/** Long enough for the beats, the reveal and the winner's act. */
const THROW_MS = 1_650;
const WAIT_SECONDS = 30;

interface Timings {
  keyToFrame: number[];
  frameGaps: number[];
}

/** Runs in the page. Chromium stamps a marker with the time at which its frame was presented. */
function watchThrows(throwMs: number): Timings {
  const timings: Timings = { keyToFrame: [], frameGaps: [] };
  let pressed = 0;
  new PerformanceObserver((entries) => {
    for (const { startTime } of entries.getEntries()) timings.keyToFrame.push(startTime - pressed);
  }).observe({ type: 'element' });

  addEventListener('keydown', async (event) => {
    pressed = event.timeStamp;
    await new Promise((changed) => {
      const observer = new MutationObserver(() => changed(observer.disconnect()));
      observer.observe(document.querySelector('.duel') as Node, {
        attributes: true,
        subtree: true,
      });
    });
    const marker = document.body.appendChild(document.createElement('p'));
    marker.textContent = '.';
    marker.setAttribute('elementtiming', 'changed');
    Object.assign(marker.style, { position: 'fixed', top: '0' });

    for (let last = await new Promise(requestAnimationFrame); last < pressed + throwMs;) {
      const now = await new Promise(requestAnimationFrame);
      timings.frameGaps.push(now - last);
      last = now;
    }
    marker.remove();
  });
  return timings;
}

async function reportWaiting(what: string, app: App): Promise<void> {
  const pid = app.electron.process().pid ?? 0;
  await setTimeout(5_000);
  const before = cpuSecondsOf(pid);
  await setTimeout(WAIT_SECONDS * 1000);
  const percent = ((cpuSecondsOf(pid) - before) / WAIT_SECONDS) * 100;
  report(what, `${percent.toFixed(2)}% of a core`, '< 1%', percent < 1);
}

export async function play(computer: Computer): Promise<void> {
  const window = { x: 0, y: 0, width: 1366, height: 768, maximized: false };
  writeFileSync(computer.path('state.json'), JSON.stringify({ window }));
  const app = await computer.launch('--game=match', '--rounds=1000');
  await app.enter('Al');
  await app.expectRounds(0);
  const handle = await app.page.evaluateHandle(watchThrows, THROW_MS);
  for (let round = 0; round < THROWS; round += 1) {
    await app.press(`${(round % 3) + 1}`);
    await setTimeout(THROW_MS + 100);
  }

  const { keyToFrame, frameGaps } = await handle.jsonValue();
  if (keyToFrame.length !== THROWS) throw new Error(`Only ${keyToFrame.length} throws were timed.`);
  const slow = percentile(keyToFrame, 0.95);
  const figure = `${slow.toFixed(0)} ms at the 95th percentile, median ${median(keyToFrame).toFixed(0)}`;
  report('Key press to first changed frame', figure, '≤ 33 ms', slow <= 33);
  const smooth = (frameGaps.filter((gap) => gap <= 17.5).length / frameGaps.length) * 100;
  report(
    'Frames within 17.5 ms during throws',
    `${smooth.toFixed(1)}% of ${frameGaps.length}`,
    '≥ 99%',
    smooth >= 99,
  );
}

export async function wait(computer: Computer): Promise<void> {
  const desktop = await computer.launch('--game=classic');
  await desktop.enter('Al', 'r');
  await reportWaiting('Processor while waiting, desktop', desktop);
  await desktop.electron.close();
  await reportWaiting('Processor while waiting, kiosk', await computer.launchKiosk());
}
