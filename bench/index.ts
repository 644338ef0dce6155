import { Computer } from '../e2e/app';
import { fail } from '../scripts/lib/run.js';
import { mash, recovery, soak } from './endurance';
import { history } from './history';
import { lab } from './lab';
import { league } from './league';
import { play, wait } from './play';
import { kills, room, share, year } from './room';
import { pause, smb } from './room/smb';
import { start } from './start';

const BENCHMARKS = {
  start,
  play,
  wait,
  history,
  lab,
  room,
  share,
  year,
  smb,
  pause,
  league,
  kills,
  recovery,
  soak,
  mash,
};

const OLDER_NAMES: Record<string, string[]> = { results: ['history', 'lab'], scale: ['history'] };

const names = Object.keys(BENCHMARKS);
const asked = process.argv.slice(2).flatMap((name) => OLDER_NAMES[name] ?? name);
const chosen = asked.length > 0 ? [...new Set(asked)] : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". There are: ${names.join(', ')}.`);

for (const name of chosen as (keyof typeof BENCHMARKS)[]) {
  const computer = new Computer();
  await BENCHMARKS[name](computer).finally(() => computer.dispose());
}
