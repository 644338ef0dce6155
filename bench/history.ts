// What a school's history costs the teacher's computer, which keeps all of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { App, Computer } from '../e2e/app';
import {
  cpuSecondsOf,
  median,
  milliseconds,
  megabytesOf,
  peakMegabytesOf,
  report,
  reportRatio,
  untilQuiet,
} from './measure';
import { reportWaiting } from './play';
import { inRoom, type School, schoolOf } from './school';
import { roundsIn } from './school/records';
import { sized, YEARS } from './size';
import { reportStall, type Stall, watchStalls } from './stalls';

const VISITS = sized(5, 1);
const QUIET_MS = sized(1_000, 200);

interface Visit {
  processor: number;
  memory: number;
  stall: Stall;
}

async function visit(computer: Computer, { teacher, share }: School): Promise<Visit> {
  const app = await computer.launch(...inRoom(teacher, share));
  const pid = app.electron.process().pid ?? 0;
  const stalls = await watchStalls(app);
  await untilQuiet(pid, QUIET_MS);
  const before = cpuSecondsOf(pid);
  await app.openTeacher();
  await untilQuiet(pid, QUIET_MS);
  const processor = 1_000 * (cpuSecondsOf(pid) - before);
  const visited = { processor, memory: megabytesOf(pid), stall: await stalls() };
  await app.electron.close();
  return visited;
}

async function compareVisits(computer: Computer, school: School, empty: School): Promise<void> {
  const [ours, theirs]: [Visit[], Visit[]] = [[], []];
  // The first launch fills Chromium's caches.
  for (const each of sized([school, empty], [])) await visit(computer, each);
  while (ours.length < VISITS) {
    ours.push(await visit(computer, school));
    theirs.push(await visit(computer, empty));
  }
  const medians = (key: 'processor' | 'memory'): [number, number] => [
    median(ours.map((each) => each[key])),
    median(theirs.map((each) => each[key])),
  ];
  reportRatio(`Opening the teacher’s area, ${school.name}`, ...medians('processor'), 'ms', 1.2);
  reportRatio(`Memory with it open, ${school.name}`, ...medians('memory'), 'MB', 1.1);
  reportStall(`until then, ${school.name}`, {
    clock: median(ours.map(({ stall }) => stall.clock)),
    processor: median(ours.map(({ stall }) => stall.processor)),
  });
}

async function reportAllResults(app: App, { name }: School, rounds: number): Promise<void> {
  await app.openTeacher('Results');
  await app.page.getByText('0 rounds').waitFor();
  const stalls = await watchStalls(app);
  const time = await milliseconds(async () => {
    await app.page.getByRole('combobox').first().selectOption('All lessons');
    await app.page.waitForFunction(
      (text) => document.querySelector('[role=status]')?.textContent?.includes(text),
      `${rounds.toLocaleString('en')} rounds`,
      { polling: 50, timeout: 900_000 },
    );
  });
  report(`Results of all lessons, ${name}`, `${time.toFixed(0)} ms`);
  reportStall(`meanwhile, ${name}`, await stalls());
}

async function peakOfExport(computer: Computer, { teacher }: School): Promise<number> {
  const args = computer.args([`--data-dir=${teacher}`, `--export-csv=${computer.path('all.csv')}`]);
  const child = spawn(process.env.ELECTRON_EXEC_PATH ?? '', args, { stdio: 'ignore' });
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, peakMegabytesOf(child.pid ?? 0))), 50);
  const [status] = await once(child, 'exit');
  clearInterval(sampling);
  if (status !== 0) throw new Error(`The export ended with ${status}.`);
  return peak;
}

export async function history(computer: Computer): Promise<void> {
  const empty = await schoolOf(computer, 0);
  let first: { name: string; peak: number } | undefined;
  for (const years of YEARS) {
    const school = await schoolOf(computer, years);
    const { name, teacher, share } = school;
    await compareVisits(computer, school, empty);

    const app = await computer.launch(...inRoom(teacher, share));
    await reportWaiting(`Processor while waiting, ${name}`, app);
    await reportAllResults(app, school, roundsIn(years));
    await app.electron.close();

    const peak = await peakOfExport(computer, school);
    if (first)
      reportRatio(`An export’s peak, ${name} beside ${first.name}`, peak, first.peak, 'MB', 1.25);
    else report(`An export’s peak, ${name}`, `${peak.toFixed(0)} MB`);
    first ??= { name, peak };
  }
}
