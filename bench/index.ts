import { Computer } from '../e2e/app';
import startWindowManager from '../e2e/window-manager';
import { fail } from '../scripts/lib/run.js';
import { mash, recovery, soak } from './endurance';
import { play, wait } from './play';
import { scale } from './scale';
import { start } from './start';

const BENCHMARKS = { start, play, wait, scale, recovery, soak, mash };

const names = Object.keys(BENCHMARKS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". There are: ${names.join(', ')}.`);

const stopWindowManager = await startWindowManager();
try {
  for (const name of chosen as (keyof typeof BENCHMARKS)[]) {
    const computer = new Computer();
    await BENCHMARKS[name](computer).finally(() => computer.dispose());
  }
} finally {
  stopWindowManager();
}
