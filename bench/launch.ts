import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { type BrowserContext, chromium, expect } from '@playwright/test';
import { median, megabytesOf, report, untilQuiet } from './measure';
import { sized } from './size';

/** Longer than a start, so that looking at the processes doesn't slow it. */
const UNDISTURBED_MS = 900;
const QUIET_MS = 150;
/** Memory is read this long after the spawn. It hardly varies, so a few pairs are enough. */
const SETTLED_MS = sized(2_500, UNDISTURBED_MS);
const PAIRS = sized({ forMemory: 7, least: 20, most: 60 }, { forMemory: 1, least: 1, most: 1 });

interface Start {
  milliseconds: number;
  megabytes: number;
}

interface Ratio {
  /** The median of each pair's own ratio of times, and half the width of its 95% interval. */
  ratio: number;
  margin: number;
  pairs: number;
}

/** Nothing is attached until the start is over, so the measuring costs neither side anything. */
async function startOnce(args: string[], leastMs: number): Promise<Start> {
  const spawned = performance.timeOrigin + performance.now();
  const child = spawn(process.env.ELECTRON_EXEC_PATH ?? '', [...args, '--remote-debugging-port=0']);
  const closed = once(child, 'close');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  child.stdout.resume();
  try {
    await setTimeout(leastMs);
    await untilQuiet(child.pid ?? 0, QUIET_MS);
    const megabytes = megabytesOf(child.pid ?? 0);
    // A busy machine can make a start that is not over look quiet.
    await expect.poll(() => output, { timeout: 30_000 }).toMatch(/ws:\S+\s/);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output)?.[0] ?? '');
    const context = browser.contexts()[0] as BrowserContext;
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const paint = await page.waitForFunction(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      const takesKeys = document.activeElement instanceof HTMLInputElement;
      return takesKeys && paint && performance.timeOrigin + paint.startTime;
    });
    const painted = Number(await paint.jsonValue());
    await browser.close();
    return { milliseconds: painted - spawned, megabytes };
  } finally {
    child.kill();
    await closed;
  }
}

/** By ranks, so it assumes nothing about how the times are spread. */
function marginOfMedian(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const outside = Math.max(0, Math.floor(values.length / 2 - 0.98 * Math.sqrt(values.length)) - 1);
  return ((sorted.at(-1 - outside) ?? NaN) - (sorted[outside] ?? NaN)) / 2;
}

/** Starts both in pairs until their ratio is within `margin`. A pair shares the machine's mood. */
export async function compareStarts(
  first: string[],
  second: string[],
  margin = 0.04,
): Promise<[Start, Start, Ratio]> {
  // Chromium has its code cache ready from the third start on.
  for (const args of sized([first, second, first, second, first, second], []))
    await startOnce(args, SETTLED_MS);

  const pairs: [Start, Start][] = [];
  const ratios = (): number[] => pairs.map(([a, b]) => a.milliseconds / b.milliseconds);
  while (
    pairs.length < PAIRS.least ||
    (pairs.length < PAIRS.most && marginOfMedian(ratios()) > margin)
  ) {
    const wait = pairs.length < PAIRS.forMemory ? SETTLED_MS : UNDISTURBED_MS;
    // They take turns at going first.
    const early = pairs.length % 2 ? await startOnce(second, wait) : undefined;
    pairs.push([await startOnce(first, wait), early ?? (await startOnce(second, wait))]);
  }
  const medians = (side: 0 | 1): Start => ({
    milliseconds: median(pairs.map((pair) => pair[side].milliseconds)),
    megabytes: median(pairs.slice(0, PAIRS.forMemory).map((pair) => pair[side].megabytes)),
  });
  const ratio = { ratio: median(ratios()), margin: marginOfMedian(ratios()), pairs: pairs.length };
  return [medians(0), medians(1), ratio];
}

export function reportStarts(
  what: string,
  [ours, other, { ratio, margin, pairs }]: [Start, Start, Ratio],
  most = 1.05,
): void {
  const times = `${ours.milliseconds.toFixed(0)} against ${other.milliseconds.toFixed(0)} ms`;
  const figure = `${ratio.toFixed(3)}× ± ${margin.toFixed(3)} (${times}, ${pairs} pairs)`;
  report(what, figure, `≤ ${most}×`, ratio <= most);
}
