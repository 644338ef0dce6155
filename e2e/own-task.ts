import type { ElectronApplication, JSHandle } from '@playwright/test';

/** Playwright sends a function as its text, so the wrapper must be text too. */
const deferred = (work: unknown) =>
  new Function('...args', `return new Promise(setImmediate).then(() => (${work})(...args))`);

/**
 * Has each `evaluate` in the main process wait for a task of its own. Otherwise it interrupts the
 * app's code, and a garbage collection before that code ends loses the reply.
 */
export function evaluatingInOwnTask<Target extends ElectronApplication | JSHandle>(target: Target) {
  const { evaluate, evaluateHandle } = target;
  target.evaluate = (work, arg) => evaluate.call(target, deferred(work), arg);
  target.evaluateHandle = async (work, arg) =>
    evaluatingInOwnTask(await evaluateHandle.call(target, deferred(work), arg));
  return target;
}
