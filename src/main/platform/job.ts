import { setImmediate } from 'node:timers/promises';
import { message } from '../../shared/i18n';
import type { Job, Progress } from '../../shared/progress';
import { UserError } from './errors';

/** Short enough for key presses, which pass through this process, to make their frame. */
const SLICE_MS = 8;
const REPORT_EVERY_MS = 60;

/** Long work awaits this often. It lets other events in, and throws if the work was cancelled. */
export type YieldPoint = (progress: () => Progress) => Promise<void> | undefined;

/** For a command with no window, which has nothing else to do. */
export const NEVER_YIELD: YieldPoint = () => undefined;

export function yieldInSlices(
  report?: (progress: Progress) => void,
  signal?: AbortSignal,
): YieldPoint {
  let sliceStart = performance.now();
  let lastReport = sliceStart;

  async function letOthersIn(progress: () => Progress): Promise<void> {
    if (performance.now() - lastReport >= REPORT_EVERY_MS) {
      lastReport = performance.now();
      report?.(progress());
    }
    await setImmediate();
    if (signal?.aborted) throw new UserError(message('request.refused'));
    sliceStart = performance.now();
  }
  return (progress) =>
    performance.now() - sliceStart < SLICE_MS ? undefined : letOthersIn(progress);
}

export function runToEnd<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

export async function runInSlices<Result>(
  job: Job<Result>,
  yieldPoint: YieldPoint,
): Promise<Result> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    await yieldPoint(step.value);
  }
}

/** The work that the page has asked for, by the page's own numbers. */
export class Jobs {
  readonly #running = new Map<number, AbortController>();

  constructor(private readonly report: (id: number, progress: Progress) => void) {}

  async run<Result>(
    id: number,
    work: (yieldPoint: YieldPoint) => Result | Promise<Result>,
  ): Promise<Result> {
    // A reloaded page counts from the start again.
    this.cancel(id);
    const control = new AbortController();
    this.#running.set(id, control);
    try {
      return await work(yieldInSlices((progress) => this.report(id, progress), control.signal));
    } finally {
      if (!control.signal.aborted) this.#running.delete(id);
    }
  }

  cancel(id: number): void {
    this.#running.get(id)?.abort();
    this.#running.delete(id);
  }
}
