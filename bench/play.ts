import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { App, Computer } from '../e2e/app';
import { cpuSecondsOf, median, percentile, report } from './measure';
import { sized } from './size';

const THROWS = sized(40, 1);
/** Long enough for the beats, the reveal and the winner's act. */
const THROW_MS = 1_750;
const WAIT_SECONDS = sized(20, 0.2);

interface Timings {
  keyToFrame: number[];
  /** Until the main process has stored the round and answers again. Only if it `asksMain`. */
  keyToStored: number[];
  frameGaps: number[];
}

/** Runs in the page. Chromium stamps a marker with the time at which its frame was presented. */
function watchThrows({ throwMs, asksMain }: { throwMs: number; asksMain: boolean }): Timings {
  const timings: Timings = { keyToFrame: [], keyToStored: [], frameGaps: [] };
  let pressed = 0;
  new PerformanceObserver((entries) => {
    for (const { startTime } of entries.getEntries()) timings.keyToFrame.push(startTime - pressed);
  }).observe({ type: 'element' });

  // As it captures, because the page changes while the key is still being handled.
  addEventListener(
    'keydown',
    async (event) => {
      pressed = event.timeStamp;
      await new Promise((changed) => {
        const observer = new MutationObserver(() => changed(observer.disconnect()));
        observer.observe(document.querySelector('.duel') as Node, {
          attributes: true,
          subtree: true,
        });
      });
      if (asksMain)
        void window.roshambo
          .stayAwake()
          .then(() => timings.keyToStored.push(performance.now() - pressed));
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
    },
    true,
  );
  return timings;
}

export async function reportWaiting(what: string, app: App): Promise<void> {
  const pid = app.electron.process().pid ?? 0;
  await setTimeout(sized(5_000, 0));
  const before = cpuSecondsOf(pid);
  await setTimeout(WAIT_SECONDS * 1000);
  const percent = ((cpuSecondsOf(pid) - before) / WAIT_SECONDS) * 100;
  report(what, `${percent.toFixed(2)}% of a core`, '< 1%', percent < 1);
}

interface Conditions {
  flags?: string[];
  /** How many times slower the page's processor is. */
  slowdown?: number;
  asksMain?: boolean;
}

async function launchSized(computer: Computer, ...flags: string[]): Promise<App> {
  const window = { x: 0, y: 0, width: 1366, height: 768, maximized: false };
  writeFileSync(computer.path('state.json'), JSON.stringify({ window }));
  const app = await computer.launch(...flags);
  await app.enter('Al');
  return app;
}

export async function timeMatch(
  computer: Computer,
  { flags = [], slowdown = 1, asksMain = false }: Conditions = {},
  afterwards?: (app: App) => Promise<void>,
): Promise<Timings> {
  const app = await launchSized(computer, '--game=match', '--rounds=1000', ...flags);
  await app.expectRounds(0);
  const cdp = await app.page.context().newCDPSession(app.page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const handle = await app.page.evaluateHandle(watchThrows, { throwMs: THROW_MS, asksMain });
  for (let round = 0; round < THROWS; round += 1) {
    await app.press(`${(round % 3) + 1}`);
    await setTimeout(THROW_MS + 100);
  }
  const timings = await handle.jsonValue();
  const { length } = timings.keyToFrame;
  if (length !== THROWS) throw new Error(`Only ${length} throws were timed.`);
  await afterwards?.(app);
  await app.electron.close();
  return timings;
}

function reportKeys(what: string, { keyToFrame }: Timings, most: number): void {
  const slow = percentile(keyToFrame, 0.95);
  const figure = `${slow.toFixed(0)} ms at the 95th percentile, median ${median(keyToFrame).toFixed(0)}`;
  report(what, figure, `≤ ${most} ms`, slow <= most);
}

export function reportFrames(what: string, gaps: readonly number[]): void {
  const smooth = (gaps.filter((gap) => gap <= 17.5).length / gaps.length) * 100;
  report(
    `Frames within 17.5 ms, ${what}`,
    `${smooth.toFixed(1)}% of ${gaps.length}`,
    '≥ 99.5%',
    smooth >= 99.5,
  );
}

/** The gaps between all frames while `work` goes on. */
export async function frameGapsDuring(app: App, work: () => Promise<unknown>): Promise<number[]> {
  const frames = await app.page.evaluateHandle(() => {
    const times: number[] = [];
    void (async () => {
      for (;;) times.push(await new Promise(requestAnimationFrame));
    })();
    return times;
  });
  await work();
  return (await frames.jsonValue()).flatMap((time, frame, times) =>
    frame > 0 ? time - (times[frame - 1] ?? 0) : [],
  );
}

/** A knockout of 16 from the draw to the crowning, brackets and throws alike. */
async function timeKnockout(computer: Computer): Promise<number[]> {
  const app = await launchSized(computer);
  await app.activate('Knockout');
  await app.enter(...Array.from({ length: 16 }, (_, pupil) => `Pupil ${pupil}`));
  await app.page.getByLabel('Wins needed in each match').fill('1');
  await app.press('Enter');
  await app.expectScreen(/ against /);
  return frameGapsDuring(app, async () => {
    for (const key of Array<string[]>(sized(15, 1)).fill(['Enter', 'a', 'k', 'Enter']).flat()) {
      await app.press(key);
      await setTimeout(key === 'k' ? THROW_MS + 700 : 600);
    }
    await setTimeout(THROW_MS);
  });
}

/** A lost and a won match against the ladder's first robot, with its table and the star. */
async function timeLadder(computer: Computer): Promise<number[]> {
  const app = await launchSized(computer);
  await app.activate(/^Robot ladder/);
  await app.activate('Play it myself');
  await app.expectRounds(0);
  const gaps = await frameGapsDuring(app, async () => {
    for (const key of sized([...'1231231231', 'Enter', ...'2222222222'], ['1'])) {
      await app.press(key);
      await setTimeout(THROW_MS);
    }
    await setTimeout(THROW_MS);
  });
  await app.electron.close();
  return gaps;
}

export async function play(computer: Computer): Promise<void> {
  const timings = await timeMatch(computer);
  reportKeys('Key press to first changed frame', timings, 25);
  reportFrames('throws', timings.frameGaps);
  reportKeys('The same, with the page slowed 4×', await timeMatch(computer, { slowdown: 4 }), 50);
  reportFrames('the ladder', await timeLadder(computer));
  reportFrames('a knockout', await timeKnockout(computer));
}

export async function wait(computer: Computer): Promise<void> {
  const desktop = await computer.launch('--game=classic');
  await desktop.enter('Al', 'r');
  await reportWaiting('Processor while waiting, desktop', desktop);
  await desktop.electron.close();
  await reportWaiting('Processor while waiting, kiosk', await computer.launchKiosk());
}
