import { Computer } from '../e2e/app';
import { fail } from '../scripts/lib/run.js';
import { mash, recovery, soak } from './endurance';
import { history } from './history';
import { lab } from './lab';
import { league } from './league';
import { play, wait } from './play';
import { room } from './room';
import { kills } from './room/kills';
import { share } from './room/share';
import { ASKED_FOR, YEARS } from './size';
import { launch, start } from './start';
import { upgrade } from './upgrade';

const BENCHMARKS = {
  ...{ start, play, wait, lab, league, recovery, soak, mash },
  ...{ launch, history, upgrade, room, share, kills },
};

const names = Object.keys(BENCHMARKS);
const unknown = ASKED_FOR.find((name) => !names.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". There are: ${names.join(', ')}.`);
if (!YEARS.every((years) => years > 0 && years <= 20))
  fail('--years takes a number above 0, up to 20.');

for (const name of (ASKED_FOR.length > 0 ? ASKED_FOR : names) as (keyof typeof BENCHMARKS)[]) {
  const computer = new Computer();
  await BENCHMARKS[name](computer).finally(() => computer.dispose());
}
