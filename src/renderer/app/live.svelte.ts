import { tick } from 'svelte';
import type { Query, Request, Response } from '../../shared/contract';
import type { Message } from '../../shared/i18n';
import type { Progress } from '../../shared/progress';
import { rescueFocus } from '../input/focus';
import { onStored, query, type RequestArgs } from './calls';

/**
 * A query that is asked again when its request changes, and when anything stored changes. The old
 * answer stays until the new one comes, so that nothing flickers. Make it as a component is set up.
 */
export class Live<Q extends Query> {
  value = $state.raw<Response<Q>>();
  problem = $state.raw<Message>();
  /** How far a slow answer to a new request has got. */
  done = $state<number>();
  /** Only for a step that must wait for the answer. Showing it needs no call. */
  refresh = async (): Promise<void> => {};

  constructor(name: Q, request?: () => Request<Q>) {
    $effect(() => {
      const args = [request?.()] as RequestArgs<Q>;
      const control = new AbortController();

      const ask = async (onprogress?: (progress: Progress) => void): Promise<void> => {
        const reply = await query(name, ...args, { signal: control.signal, onprogress });
        const focused = document.activeElement;
        this.value = reply.ok ? reply.value : undefined;
        this.problem = reply.ok ? undefined : reply.problem;
        this.done = undefined;
        await tick();
        // The button that was pressed may have gone with its row.
        if (!focused?.isConnected) rescueFocus();
      };

      // One question at a time, and at most one waiting behind it. Cancelling the first instead
      // would show nothing for as long as a busy room kept playing.
      let latest = ask(({ done }) => (this.done = done));
      let isWaiting = false;
      this.refresh = () => {
        if (isWaiting) return latest;
        isWaiting = true;
        latest = latest.then(() => {
          isWaiting = false;
          return control.signal.aborted ? undefined : ask();
        });
        return latest;
      };

      const stopListening = onStored(this.refresh);
      return () => {
        stopListening();
        control.abort();
      };
    });
  }
}
