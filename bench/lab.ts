import type { Computer } from '../e2e/app';
import { median, milliseconds, report } from './measure';
import { sized } from './size';

export async function lab(computer: Computer): Promise<void> {
  const app = await computer.launch();
  await app.enter('Al');
  await app.activate('Chance lab');
  const times: number[] = [];
  for (let run = 0; run < sized(5, 1); run += 1) {
    const rounds = 1_000_000 - run;
    await app.page.getByLabel('Rounds', { exact: true }).fill(`${rounds}`);
    const done = app.page.getByText(`Simulated ${rounds.toLocaleString('en')} rounds`);
    times.push(await milliseconds(() => app.press('Enter').then(() => done.waitFor())));
  }
  report(
    'A million fair rounds simulated',
    `${median(times).toFixed(0)} ms`,
    '≤ 1000 ms',
    median(times) <= 1_000,
  );
}
