import type { HandlerContext, Handlers } from '../handler';
import { accessHandlers } from './access';
import { classListHandlers } from './class-lists';
import { codeHandlers } from './code';
import { knockoutHandlers } from './knockout';
import { labHandlers } from './lab';
import { lessonHandlers } from './lessons';
import { markHandlers } from './marks';
import { playHandlers } from './play';
import { pupilHandlers } from './pupils';
import { resultsHandlers } from './results';
import { robotHandlers } from './robots';
import { roomHandlers } from './room';
import { slideHandlers } from './slides';
import { teacherHandlers } from './teacher';

/** What each call of the contract does. */
export function allHandlers(context: HandlerContext): Handlers {
  return {
    ...playHandlers(context),
    ...resultsHandlers(context),
    ...slideHandlers(context),
    ...markHandlers(context),
    ...labHandlers(context),
    ...robotHandlers(context),
    ...teacherHandlers(context),
    ...lessonHandlers(context),
    ...roomHandlers(context),
    ...pupilHandlers(context),
    ...accessHandlers(context),
    ...classListHandlers(context),
    ...knockoutHandlers(context),
    ...codeHandlers(context),
  };
}
