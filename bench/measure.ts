import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { IS_TINY } from './size';

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function report(what: string, figure: string, target?: string, met?: boolean): void {
  const verdict = target && !IS_TINY ? `  (target ${target}: ${met ? 'met' : 'MISSED'})` : '';
  console.log(`${what.padEnd(52)} ${figure}${verdict}`);
}

export function reportRatio(
  what: string,
  ours: number,
  theirs: number,
  unit: string,
  most: number,
): void {
  const figure = `${(ours / theirs).toFixed(2)}× (${ours.toFixed(0)} against ${theirs.toFixed(0)} ${unit})`;
  report(what, figure, `≤ ${most}×`, ours / theirs <= most);
}

/** A process can end between being listed and being read. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of /proc/PID/stat from the state on; the name before them may hold spaces. */
const statOf = (pid: string): string[] => readProc(`${pid}/stat`).replace(/.*\) /, '').split(' ');

function familyOf(root: number): string[] {
  const all = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const parents = new Map(all.map((pid) => [pid, statOf(pid)[1]]));
  const family = [String(root)];
  for (const member of family) family.push(...all.filter((pid) => parents.get(pid) === member));
  return family;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Proportional set size of a process and its descendants. */
export function megabytesOf(pid: number): number {
  const kilobytes = (member: string): number =>
    Number(/^Pss:\s+(\d+)/m.exec(readProc(`${member}/smaps_rollup`))?.[1] ?? 0);
  return sum(familyOf(pid).map(kilobytes)) / 1024;
}

export const peakMegabytesOf = (pid: number): number =>
  Number(/^VmHWM:\s+(\d+)/m.exec(readProc(`${pid}/status`))?.[1] ?? 0) / 1024;

export function cpuSecondsOf(pid: number): number {
  const TICKS_A_SECOND = 100;
  return (
    sum(familyOf(pid).flatMap((member) => statOf(member).slice(11, 13).map(Number))) /
    TICKS_A_SECOND
  );
}

/** Until the process and its descendants have used under a tenth of a core for so long. */
export async function untilQuiet(pid: number, quietMs: number): Promise<void> {
  const most = quietMs / 10_000;
  for (let before = -Infinity, now; (now = cpuSecondsOf(pid)) - before > most; before = now)
    await setTimeout(quietMs);
}
