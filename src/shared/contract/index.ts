import type { InferOutput } from 'valibot';
import type { Progress } from '../progress';
import { ACCESS_CALLS } from './access';
import type { Reply, ViewJson } from './call';
import { CLASS_LIST_CALLS } from './class-lists';
import { CODE_CALLS } from './code';
import { KNOCKOUT_CALLS } from './knockout';
import { LAB_CALLS } from './lab';
import { LESSON_CALLS } from './lessons';
import { MARK_CALLS } from './marks';
import { PLAY_CALLS } from './play';
import { PUPIL_CALLS } from './pupils';
import { RESULTS_CALLS } from './results';
import { ROBOT_CALLS } from './robots';
import { ROOM_CALLS } from './room';
import { SLIDE_CALLS } from './slides';
import { TEACHER_CALLS } from './teacher';

export type { Reply, ViewJson };

/** Every call that the page can make. */
export const CALLS = {
  ...PLAY_CALLS,
  ...RESULTS_CALLS,
  ...SLIDE_CALLS,
  ...MARK_CALLS,
  ...LAB_CALLS,
  ...ROBOT_CALLS,
  ...TEACHER_CALLS,
  ...LESSON_CALLS,
  ...ROOM_CALLS,
  ...PUPIL_CALLS,
  ...ACCESS_CALLS,
  ...CLASS_LIST_CALLS,
  ...KNOCKOUT_CALLS,
  ...CODE_CALLS,
};

type Calls = typeof CALLS;

export type Channel = keyof Calls;
export type Command = { [C in Channel]: Calls[C]['kind'] extends 'command' ? C : never }[Channel];
export type Query = Exclude<Channel, Command>;
export type Request<C extends Channel> = InferOutput<NonNullable<Calls[C]['request']>>;
export type Response<C extends Channel> = NonNullable<Calls[C]['reply']>['type'];

/** What the main process sends unasked. */
export interface Pushes {
  onView: ViewJson;
  /** Something stored, or the room's state, has changed, here or on another computer. */
  onStored: undefined;
  /** The window's menu was used to ask for the teacher's area, which may take the PIN. */
  onTeacherMenu: undefined;
  onProgress: Progress & { job: number };
}

/** The page gives a call a `job` number, to hear its progress and to cancel it. */
export type Bridge = {
  [C in Channel]: (request?: Request<C>, job?: number) => Promise<Reply<Response<C>>>;
} & {
  /** Each returns a function that stops listening. */
  [P in keyof Pushes]: (listener: (message: Pushes[P]) => void) => () => void;
};
