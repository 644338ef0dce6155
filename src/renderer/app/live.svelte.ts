import type { Query, Request, Response } from '../../shared/contract';
import type { Message } from '../../shared/i18n';
import type { Progress } from '../../shared/progress';
import { onPooled, query, type RequestArgs } from './calls';

/**
 * A query that is asked again when its request changes, and when rounds arrive. The old answer
 * stays until the new one comes, so that nothing flickers or loses focus.
 */
export class Live<Q extends Query> {
  value = $state.raw<Response<Q>>();
  problem = $state.raw<Message>();
  /** How far a slow answer to a new request has got. */
  done = $state<number>();
  refresh = (): void => {};

  constructor(name: Q, request?: () => Request<Q>) {
    $effect(() => {
      const args = [request?.()] as RequestArgs<Q>;
      const control = new AbortController();
      let asking = false;
      let outdated = false;

      const ask = async (onprogress?: (progress: Progress) => void): Promise<void> => {
        [asking, outdated] = [true, false];
        const reply = await query(name, ...args, { signal: control.signal, onprogress });
        [this.value, this.problem] = reply.ok ? [reply.value] : [undefined, reply.problem];
        [this.done, asking] = [undefined, false];
        if (outdated) void ask();
      };
      // Cancelling instead would show nothing for as long as a busy room kept playing.
      this.refresh = () => void (asking ? (outdated = true) : ask());
      void ask(({ done }) => (this.done = done));
      const stopListening = onPooled(this.refresh);
      return () => {
        stopListening();
        control.abort();
      };
    });
  }
}
