// The page's two ways to the main process.
import type {
  Bridge,
  Channel,
  Command,
  Query,
  Reply,
  Request,
  Response,
} from '../../shared/contract';
import { SCREEN_CHANGING } from '../../shared/contract/channels';
import type { Progress } from '../../shared/progress';
import { bridge } from './bridge';
import { store } from './view-store.svelte';

type Answer<C extends Channel> = Promise<Reply<Response<C>>>;

/** A call that takes nothing needs no request. */
export type RequestArgs<C extends Channel> =
  undefined extends Request<C> ? [request?: Request<C>] : [request: Request<C>];

interface CommandOptions {
  onprogress?(progress: Progress): void;
}

interface QueryOptions extends CommandOptions {
  /** It cancels the query, which then never answers. */
  signal?: AbortSignal;
}

let lastJob = 0;

function call<C extends Channel>(
  name: C,
  request: Request<C>,
  { signal, onprogress }: QueryOptions = {},
): Answer<C> {
  const job = (lastJob += 1);
  const cancel = (): void => void bridge.cancel({ job });
  const stopListening = bridge.onProgress((progress) => {
    if (progress.job === job && !signal?.aborted) onprogress?.(progress);
  });
  signal?.addEventListener('abort', cancel);
  const answer = (bridge[name] as Bridge[Channel])(request as never, job) as Answer<C>;
  return answer.finally(() => {
    stopListening();
    signal?.removeEventListener('abort', cancel);
  });
}

/** Sends what a person did, and shows the view that comes back. */
export function command<C extends Command>(
  name: C,
  ...args: [...RequestArgs<C>, options?: CommandOptions]
): Answer<C> {
  const [request, options] = args as unknown as [Request<C>, CommandOptions?];
  const holdKeys = SCREEN_CHANGING.includes(name);
  return store.showReply(call(name, request, options), { holdKeys });
}

export function query<Q extends Query>(
  name: Q,
  ...args: [...RequestArgs<Q>, options?: QueryOptions]
): Answer<Q> {
  const [request, options] = args as unknown as [Request<Q>, QueryOptions?];
  return new Promise((resolve) => {
    void call(name, request, options).then((reply) => options?.signal?.aborted || resolve(reply));
  });
}

export const { onStored, onTeacherMenu } = bridge;
