import type { Report, Request } from './protocol';
import { Sync } from './sync';

/** File watching is unreliable on shares. */
const POLL_MS = 1_000;
/** Lets a burst of rounds be copied together. */
const GATHER_MS = 100;

/** Polls the share, and reports after each poll. Gives the function that takes requests. */
export function serve(report: (report: Report) => void): {
  take(request: Request): void;
  stop(): void;
} {
  let sync: Sync | undefined;
  let timer: NodeJS.Timeout | undefined;
  let soon = false;

  function poll(): void {
    soon = false;
    if (!sync) return;
    report(sync.poll());
    timer = setTimeout(poll, sync.busy ? 0 : POLL_MS);
  }

  return {
    take(request) {
      if (request.type === 'setup') sync = new Sync(request.setup);
      sync?.take(request);
      if (soon) return;
      soon = true;
      clearTimeout(timer);
      timer = setTimeout(poll, request.type === 'saved' ? GATHER_MS : 0);
    },
    stop: () => clearTimeout(timer),
  };
}
