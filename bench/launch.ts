import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { median, megabytesOf } from './measure';

const SETTLE_MS = 2_500;

export interface Start {
  milliseconds: number;
  megabytes: number;
}

/** Nothing is attached until the start is over, so the measuring costs neither side anything. */
async function startOnce(args: string[]): Promise<Start> {
  const spawned = Date.now();
  const child = spawn(process.env.ELECTRON_EXEC_PATH ?? '', [...args, '--remote-debugging-port=0']);
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  try {
    await setTimeout(SETTLE_MS);
    const megabytes = megabytesOf(child.pid ?? 0);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output)?.[0] ?? '');
    const painted = await browser
      .contexts()[0]
      ?.pages()[0]
      ?.evaluate(() => {
        const [paint] = performance.getEntriesByName('first-contentful-paint');
        const takesKeys = document.activeElement instanceof HTMLInputElement;
        return takesKeys && paint && performance.timeOrigin + paint.startTime;
      });
    await browser.close();
    if (!painted) throw new Error('The window had no focused field.');
    return { milliseconds: painted - spawned, megabytes };
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}

/** Medians of alternating starts. The first pair warms the disk cache and is dropped. */
export async function compareStarts(
  first: string[],
  second: string[],
  runs = 15,
): Promise<[Start, Start]> {
  const pairs: [Start, Start][] = [];
  for (let run = 0; run <= runs; run += 1)
    pairs.push([await startOnce(first), await startOnce(second)]);
  const medians = (side: 0 | 1): Start => ({
    milliseconds: median(pairs.slice(1).map((pair) => pair[side].milliseconds)),
    megabytes: median(pairs.slice(1).map((pair) => pair[side].megabytes)),
  });
  return [medians(0), medians(1)];
}
