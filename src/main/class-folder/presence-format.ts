import * as v from 'valibot';
import { shortText } from '../../shared/schemas';
import { ACTIVITY } from './activity';

export const MOST_ANNOUNCED_NOTES = 30;

/** What a running computer tells the others. */
export const PRESENCE = v.object({
  name: v.pipe(v.string(), v.maxLength(100)),
  /** The date by its own clock. */
  day: v.pipe(v.string(), v.isoDate()),
  /** It goes up when the computer has written something that the others should look for. */
  news: v.number(),
  /** The files in `notes/` that matter now, so that nobody has to list years of them. */
  notes: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[\w-]{1,64}\.json$/))),
    v.maxLength(MOST_ANNOUNCED_NOTES),
  ),
  /** Today's lesson that a teacher started on it. */
  hosts: v.optional(v.pipe(shortText, v.regex(/^\d{4}-\d\d-\d\d/))),
  /** The same for computers that were set up from one settings file with a PIN. */
  room: v.optional(shortText),
  activity: v.fallback(ACTIVITY, {}),
});

export type PresenceInfo = v.InferOutput<typeof PRESENCE>;
