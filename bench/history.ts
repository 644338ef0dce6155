// What a school's history costs, beside an empty class folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { App, Computer } from '../e2e/app';
import { cpuSecondsOf, median, megabytesOf, milliseconds, report, reportRatio } from './measure';
import { ROUNDS_A_YEAR, writeSchoolYears } from './school-year';

const RUNS = 3;
/** V8 tidies its heap a few times in the first minute of quiet. */
const SETTLING_SECONDS = 50;
const WAIT_SECONDS = 30;
const TARGETS = [
  { years: 1, processor: 1.5, memory: 1.1 },
  { years: 10, processor: 3, memory: 1.3 },
];

interface Visit {
  processor: number;
  memory: number;
  stall: number;
}

/** Gives a function that says how long the main process has gone without running a timer, at most. */
async function watchStalls({ electron }: App): Promise<() => Promise<number>> {
  const delays = await electron.evaluateHandle(() => {
    const histogram = process
      .getBuiltinModule('node:perf_hooks')
      .monitorEventLoopDelay({ resolution: 10 });
    histogram.enable();
    return histogram;
  });
  return () => delays.evaluate((histogram) => (histogram.disable(), histogram.max / 1e6 - 10));
}

async function untilQuiet(pid: number): Promise<void> {
  for (let before = -Infinity, now; (now = cpuSecondsOf(pid)) - before > 0.04; before = now)
    await setTimeout(1_000);
}

const pidOf = (app: App): number => app.electron.process().pid ?? 0;

/** From the launch, through opening the teacher's area, until nothing is left to do. */
async function visit(app: App): Promise<Visit> {
  const longestStall = await watchStalls(app);
  await app.openTeacher();
  await untilQuiet(pidOf(app));
  return {
    processor: 1_000 * cpuSecondsOf(pidOf(app)),
    memory: megabytesOf(pidOf(app)),
    stall: await longestStall(),
  };
}

async function percentWhileWaiting(app: App): Promise<number> {
  await setTimeout(SETTLING_SECONDS * 1_000);
  const before = cpuSecondsOf(pidOf(app));
  await setTimeout(WAIT_SECONDS * 1_000);
  return (100 * (cpuSecondsOf(pidOf(app)) - before)) / WAIT_SECONDS;
}

async function timeAllResults(app: App, years: number): Promise<number> {
  await app.activate(/^Results$/);
  const picker = app.page.getByRole('combobox').first();
  await app.page.getByText('0 rounds').waitFor();
  const shown = `${(years * ROUNDS_A_YEAR).toLocaleString('en')} rounds`;
  return milliseconds(async () => {
    await picker.selectOption('All lessons');
    await app.page.waitForFunction(
      (text) => document.querySelector('[role=status]')?.textContent?.includes(text),
      shown,
      { polling: 50, timeout: 300_000 },
    );
  });
}

async function peakOfExport(args: string[]): Promise<number> {
  const child = spawn(process.env.ELECTRON_EXEC_PATH ?? '', args, { stdio: 'ignore' });
  let peak = 0;
  const sampling = setInterval(() => {
    const kilobytes = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1];
    peak = Math.max(peak, Number(kilobytes ?? 0) / 1024);
  }, 50);
  const [status] = await once(child, 'exit');
  clearInterval(sampling);
  if (status !== 0) throw new Error(`The export ended with ${status}.`);
  return peak;
}

async function measure(
  computer: Computer,
  years: number,
): Promise<Visit & { waiting: number; results: number; exportPeak: number }> {
  const [share, data] = [computer.path(`share-${years}`), computer.path(`data-${years}`)];
  writeSchoolYears(share, data, years);
  const flags = [`--data-dir=${data}`, `--class-folder=${share}`];
  // The first launch fills Chromium's caches.
  const visits: Visit[] = [];
  const results: number[] = [];
  let waiting = 0;
  for (let run = 0; run <= RUNS; run += 1) {
    const app = await computer.launch(...flags);
    const visited = await visit(app);
    if (run > 0) visits.push(visited);
    if (run === RUNS && years > 0) waiting = await percentWhileWaiting(app);
    if (years === 1 ? run > 0 : years > 1 && run === RUNS)
      results.push(await timeAllResults(app, years));
    await app.electron.close();
  }
  const exportPeak = await peakOfExport(
    computer.args([...flags, `--export-csv=${computer.path('all.csv')}`]),
  );
  const middle = (key: keyof Visit): number => median(visits.map((each) => each[key]));
  return {
    processor: middle('processor'),
    memory: middle('memory'),
    stall: middle('stall'),
    waiting,
    results: median(results),
    exportPeak,
  };
}

export async function history(computer: Computer): Promise<void> {
  const empty = await measure(computer, 0);
  let oneYear: typeof empty | undefined;
  for (const { years, processor, memory } of TARGETS) {
    const full = await measure(computer, years);
    const what = years === 1 ? 'A year' : 'Ten years';
    reportRatio(
      `${what}: processor to open the teacher’s area`,
      full.processor,
      empty.processor,
      'ms',
      processor,
    );
    reportRatio(`${what}: memory with it open`, full.memory, empty.memory, 'MB', memory);
    report(
      `${what}: longest stall`,
      `${full.stall.toFixed(0)} ms (empty: ${empty.stall.toFixed(0)})`,
      '≤ 50 ms',
      full.stall <= 50,
    );
    report(
      `${what}: processor while waiting`,
      `${full.waiting.toFixed(2)}%`,
      '< 1%',
      full.waiting < 1,
    );
    if (oneYear) {
      reportRatio(`${what}: all results, beside a year’s`, full.results, oneYear.results, 'ms', 12);
      reportRatio(
        `${what}: an export’s peak, beside a year’s`,
        full.exportPeak,
        oneYear.exportPeak,
        'MB',
        1.25,
      );
    } else
      report(
        `${what}: results of all lessons`,
        `${full.results.toFixed(0)} ms`,
        '≤ 2000 ms',
        full.results <= 2_000,
      );
    oneYear ??= full;
  }
}
