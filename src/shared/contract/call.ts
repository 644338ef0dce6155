import * as v from 'valibot';
import { LIMITS } from '../domain';
import type { Message } from '../i18n';

/** Any text in a request. */
export const text = v.pipe(v.string(), v.maxLength(LIMITS.sent));

interface Typed<Value> {
  /** Never set: it only carries the type. */
  type: Value;
}

/** Declares a reply's type. A reply needs no schema, since the page trusts the main process. */
export const typed = <Value>(): Typed<Value> => ({}) as Typed<Value>;

interface Declaration<Request, Response> {
  /** With none, the call takes nothing. */
  request?: v.GenericSchema<Request>;
  /** With none, it gives nothing back. */
  reply?: Typed<Response>;
  /** The teacher's area must be unlocked. */
  teacher?: boolean;
  /** The same, but only in a kiosk. At home a player may make the call, PIN or no PIN. */
  teacherInKiosk?: boolean;
  /** On a pupil's computer the teacher code must have been typed too, in this visit. */
  changesRoom?: boolean;
  /** The slides' own window may make the call too. It can make no other. */
  forSlidesWindow?: boolean;
  /** The page holds keys back until it has the reply, so that none lands in the wrong place. */
  changesScreen?: boolean;
}

export interface Call<Kind, Request, Response> extends Declaration<Request, Response> {
  kind: Kind;
}

/** Something that a person did. It may change the view, and so replies with it. */
export function command<Request = undefined, Response = undefined>(
  declaration?: Declaration<Request, Response>,
): Call<'command', Request, Response> {
  return { kind: 'command', ...declaration };
}

/** It only asks. If that takes long, it can be cancelled. */
export function query<Request = undefined, Response = undefined>(
  declaration?: Declaration<Request, Response>,
): Call<'query', Request, Response> {
  return { kind: 'query', ...declaration };
}

/** A `View` as text. The bridge would copy it object by object, and a long transcript takes a frame. */
export type ViewJson = string;

/** A thrown error loses all but its text on the way, so failures travel as values. */
export type Reply<Value> = ({ ok: true; value: Value } | { ok: false; problem: Message }) & {
  view?: ViewJson;
};
