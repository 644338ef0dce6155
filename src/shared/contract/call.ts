import type { Message } from '../i18n';

interface CallOptions {
  /** In the kiosk it needs the PIN first. */
  teacher?: boolean;
  /** The page holds keys back until it has the reply, so that none lands in the wrong place. */
  changesScreen?: boolean;
}

export interface Call<Kind, Request, Response> extends CallOptions {
  kind: Kind;
  /** Never set: it only carries the types. */
  types?: { request: Request; response: Response };
}

/** Something that a person did. It may change the view, and so replies with it. */
export function command<Request = undefined, Response = undefined>(
  options?: CallOptions,
): Call<'command', Request, Response> {
  return { kind: 'command', ...options };
}

/** It only asks. If that takes long, it reports its progress and can be cancelled. */
export function query<Request = undefined, Response = undefined>(
  options?: CallOptions,
): Call<'query', Request, Response> {
  return { kind: 'query', ...options };
}

/** A `View` as text. The bridge would copy it object by object, and a long transcript takes a frame. */
export type ViewJson = string;

/** A thrown error loses all but its text on the way, so failures travel as values. */
export type Reply<Value> = ({ ok: true; value: Value } | { ok: false; problem: Message }) & {
  view?: ViewJson;
};
