import * as v from 'valibot';
import { PAUSE_MINUTES } from '../../shared/contract/room';
import { between, shortText } from '../../shared/schemas';

export const MAX_RESUMED = 50;

const pauseId = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));

/** What is going on at a computer. */
export const ACTIVITY = v.object({
  computer: v.pipe(v.string(), v.maxLength(100)),
  /** The ids of the pupils who are at it. */
  seated: v.optional(v.pipe(v.array(shortText), v.maxLength(2))),
  /** The lesson that it takes for the current one. */
  lesson: v.optional(shortText),
  /** Its pupil is still in a match of the lesson before. */
  finishing: v.optional(v.boolean()),
  /** It can't write to its own disk. */
  notSaving: v.optional(v.boolean()),
  /** The pause that holds it. */
  pausedBy: v.optional(pauseId),

  /** The rest counts only when a teacher has signed it. First, the lesson of the teacher's date. */
  teaches: v.optional(shortText),
  /** The time left is given, as no two clocks must agree. */
  pauses: v.optional(v.object({ id: pauseId, minutes: between(1, PAUSE_MINUTES) })),
  resumed: v.optional(v.pipe(v.array(pauseId), v.maxLength(MAX_RESUMED))),
});

export type Activity = v.InferOutput<typeof ACTIVITY>;
