import type { App } from '../e2e/app';
import { report } from './measure';

const TICK_MS = 4;

/** The longest time between two timers, and the most processor time that the thread used between two. */
export interface Stall {
  clock: number;
  processor: number;
}

/** Gives a function that says how long the main process has been held up, at most. */
export async function watchStalls({ electron }: App): Promise<() => Promise<Stall>> {
  const watch = await electron.evaluateHandle((_, tickMs) => {
    const longest = { clock: 0, processor: 0 };
    let [lastTime, lastUsage] = [performance.now(), process.threadCpuUsage()];
    const timer = setInterval(() => {
      const { user, system } = process.threadCpuUsage(lastUsage);
      longest.clock = Math.max(longest.clock, performance.now() - lastTime);
      longest.processor = Math.max(longest.processor, (user + system) / 1_000);
      [lastTime, lastUsage] = [performance.now(), process.threadCpuUsage()];
    }, tickMs);
    return { longest, timer };
  }, TICK_MS);
  return () => watch.evaluate(({ longest, timer }) => (clearInterval(timer), longest));
}

export function reportStall(what: string, { clock, processor }: Stall): void {
  const figure = `${clock.toFixed(0)} ms (processor: ${processor.toFixed(0)})`;
  report(`Longest stall ${what}`, figure, '≤ 50 ms', clock <= 50);
}
