import { setTimeout } from 'node:timers/promises';
import type { Computer } from '../e2e/app';
import { FAULTS } from '../e2e/faults';
import { mashKiosk } from '../e2e/mash';
import { median, megabytesOf, milliseconds, report, reportRatio } from './measure';

const PUPILS = 300;
const ROUNDS_EACH = 34;

export async function mash(computer: Computer): Promise<void> {
  const rounds = await mashKiosk(computer, 100_000);
  report('100,000 mashed keys', `still a locked kiosk, with no error; ${rounds} rounds played`);
}

export async function soak(computer: Computer): Promise<void> {
  const app = await computer.launchKiosk('--game=match', `--rounds=${ROUNDS_EACH}`);
  const settledMegabytes = async (): Promise<number> => {
    await setTimeout(10_000);
    return megabytesOf(app.electron.process().pid ?? 0);
  };
  let early = 0;
  for (let pupil = 1; pupil <= PUPILS; pupil += 1) {
    await app.enter(`Pupil ${pupil}`);
    await app.page.keyboard.type('123'.repeat(ROUNDS_EACH).slice(0, ROUNDS_EACH));
    await app.enter('n', '');
    if (!early && pupil * ROUNDS_EACH >= 1_000) early = await settledMegabytes();
  }
  const late = await settledMegabytes();
  const { length } = computer.storedRounds();
  if (length !== PUPILS * ROUNDS_EACH) throw new Error(`${length} rounds were stored.`);
  reportRatio(`Memory after ${length} rounds, beside 1,020`, late, early, 'MB', 1.1);
}

export async function recovery(computer: Computer): Promise<void> {
  for (const [fault, cause] of Object.entries(FAULTS)) {
    const times: number[] = [];
    for (let run = 0; run < 5; run += 1) {
      const app = await computer.launchKiosk(`--data-dir=${computer.path(fault + run)}`);
      await setTimeout(1_000 + run * 50);
      times.push(await milliseconds(() => cause(app)));
      await app.electron.close();
    }
    const figure = `${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`;
    report(`A ${fault} page is back in`, figure, '≤ 2000 ms', Math.max(...times) <= 2_000);
  }
}
