import type { Channel } from '../../../shared/contract';
import type { PLAY_CALLS } from '../../../shared/contract/play';
import type { HandlerContext, Handlers } from '../handler';
import { classListHandlers } from './class-lists';
import { knockoutHandlers } from './knockout';
import { labHandlers } from './lab';
import { lessonHandlers } from './lessons';
import { resultsHandlers } from './results';
import { robotHandlers } from './robots';
import { teacherHandlers } from './teacher';

/** What each call of the contract takes and does, but for play's. */
export function handlersBeyondPlay(
  context: HandlerContext,
): Handlers<Exclude<Channel, keyof typeof PLAY_CALLS>> {
  return {
    ...resultsHandlers(context),
    ...labHandlers(context),
    ...robotHandlers(context),
    ...teacherHandlers(context),
    ...lessonHandlers(context),
    ...classListHandlers(context),
    ...knockoutHandlers(context),
  };
}
