// What becomes of an error that no code was ready for.
import { describeError } from '../platform/errors';

type ErrorHandler = (error: unknown) => void;

let current: ErrorHandler | undefined;

/**
 * Takes the place of the handler before it. With none, Electron would answer an exception with a
 * box that stops the process until somebody closes it, and a rejection with a warning only.
 */
export function onUnexpectedError(handler: ErrorHandler): void {
  if (!current) {
    process.on('uncaughtException', (error) => current?.(error));
    process.on('unhandledRejection', (reason) => current?.(reason));
  }
  current = handler;
}

/** An error in a timer comes again and again, and would push all else out of the log. */
export function loggingOnce(log: (event: string) => void): ErrorHandler {
  const logged = new Set<string>();
  return (error) => {
    const event = `unexpected error: ${describeError(error)}`;
    if (!logged.has(event)) log(event);
    logged.add(event);
  };
}
