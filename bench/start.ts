import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Computer } from '../e2e/app';
import { fail } from '../scripts/lib/run.js';
import { compareStarts, reportStarts } from './launch';
import { reportRatio } from './measure';
import { inRoom, schoolOf } from './school';
import { YEARS } from './size';

async function besideEmptyWindow(computer: Computer): Promise<void> {
  const emptyWindow = join(import.meta.dirname, 'empty-window', 'main.cjs');
  const starts = await compareStarts(
    computer.args([]),
    computer.args([`--user-data-dir=${computer.path('empty')}`]).with(0, emptyWindow),
    0.02,
  );
  reportStarts('Launch, beside an empty window', starts);
  const [ours, empty] = starts;
  reportRatio('Memory, beside an empty window', ours.megabytes, empty.megabytes, 'MB', 1.03);
}

async function besideCheckout(computer: Computer, checkout: string): Promise<void> {
  if (!existsSync(join(checkout, 'out')))
    fail(`${checkout} is not built. Run npm run build there.`);
  const starts = await compareStarts(
    computer.args([]),
    computer.args([`--data-dir=${computer.path('other')}`]).with(0, checkout),
    0.02,
  );
  reportStarts('Launch, beside the other checkout', starts, 1.03);
  const [ours, other] = starts;
  reportRatio('Memory, beside the other checkout', ours.megabytes, other.megabytes, 'MB', 1.03);
}

/** `COMPARE_WITH` names another built checkout, such as the last release's. */
export function start(computer: Computer): Promise<void> {
  const { COMPARE_WITH: checkout, INIT_CWD: calledFrom = '' } = process.env;
  return checkout
    ? besideCheckout(computer, resolve(calledFrom, checkout))
    : besideEmptyWindow(computer);
}

/** The teacher's computer with a school's history, beside one in a new room. */
export async function launch(computer: Computer): Promise<void> {
  const empty = await schoolOf(computer, 0);
  for (const years of YEARS) {
    const { name, teacher, share } = await schoolOf(computer, years);
    const starts = await compareStarts(
      computer.args(inRoom(teacher, share)),
      computer.args(inRoom(empty.teacher, empty.share)),
    );
    reportStarts(`Launch, ${name} beside none`, starts);
  }
}
