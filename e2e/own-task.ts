/** Playwright's Electron app, or a handle to something in its main process. */
interface Evaluator {
  evaluate(work: unknown, arg: unknown): Promise<unknown>;
  evaluateHandle(work: unknown, arg: unknown): Promise<Evaluator>;
}

/** Playwright sends a function as its text, so the wrapper must be text too. */
const deferred = (work: unknown) =>
  new Function('...args', `return new Promise(setImmediate).then(() => (${work})(...args))`);

/**
 * Has each `evaluate` in the main process wait for a task of its own. Otherwise it interrupts the
 * app's code, and a garbage collection before that code ends loses the reply.
 */
export function evaluatingInOwnTask<Target extends Evaluator>(target: Target): Target {
  const { evaluate, evaluateHandle }: Evaluator = target;
  return Object.assign(target, {
    evaluate: (work: unknown, arg: unknown) => evaluate.call(target, deferred(work), arg),
    evaluateHandle: async (work: unknown, arg: unknown) =>
      evaluatingInOwnTask(await evaluateHandle.call(target, deferred(work), arg)),
  });
}
