import * as v from 'valibot';
import { PAUSE_MINUTES } from '../../shared/contract/room';
import { between, shortText } from '../../shared/schemas';

export const MOST_RESUMED = 50;

const pauseId = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));

/** What is going on at a computer. A change is written at once, and the others see it within a poll. */
export const ACTIVITY = v.partial(
  v.object({
    /** The ids of the pupils who are at it. */
    seated: v.pipe(v.array(shortText), v.maxLength(2)),
    /** The lesson that it takes for the current one. */
    lesson: shortText,
    /** Its pupil is still in a match of the lesson before. */
    finishing: v.boolean(),
    /** It can't copy all its rounds to the folder. */
    unsynced: v.boolean(),
    /** Its teacher has paused everyone. The time left is given, as no two clocks must agree. */
    pauses: v.object({ id: pauseId, minutes: between(1, PAUSE_MINUTES) }),
    /** The pause that holds it. */
    pausedBy: pauseId,
    /** The pauses that its teacher has ended. */
    resumed: v.pipe(v.array(pauseId), v.maxLength(MOST_RESUMED)),
  }),
);

export type Activity = v.InferOutput<typeof ACTIVITY>;
