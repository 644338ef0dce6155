import * as v from 'valibot';
import { shortText } from '../platform/schemas';

/** What is going on at a computer. A change is written at once, and the others see it within a poll. */
export const ACTIVITY = v.object({
  /** The ids of the listed pupils who are at it. */
  seated: v.optional(v.pipe(v.array(shortText), v.maxLength(2))),
});

export type Activity = v.InferOutput<typeof ACTIVITY>;
