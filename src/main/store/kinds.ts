import * as v from 'valibot';
import { BUGS } from '../../shared/bug-hunt';
import { MYSTERY_KINDS, SIDES } from '../../shared/domain';
import { PLAYER_PICTURES } from '../../shared/pictures';
import { QUESTION_IDS, QUIZ_CHOICES } from '../../shared/quiz';
import { GROUPS } from '../../shared/results';
import { RUNGS, WAYS_TO_WIN } from '../../shared/robots';
import { shortText, storedName } from '../../shared/schemas';
import {
  count,
  DELETION,
  id,
  KNOCKOUT,
  LESSON,
  MYSTERY_RULE,
  PROFILE,
  ROUND,
  SAVED_LESSON,
} from './values';

export type Owner = 'pupil' | 'lesson';

interface KindRules {
  schema: v.GenericSchema;
  /** A `local` record never goes to the room, and a `teacher`'s counts there only if signed. */
  writer: 'teacher' | 'any' | 'local';
  /** The owners that each record must name. Deleting any owner that a record names deletes it. */
  deletedWith: readonly Owner[];
  /** The first record of an id stays, whatever comes later. */
  permanent?: true;
}

const name = v.object({ name: storedName });
const robot = v.object({ file: v.looseObject({}), classId: v.optional(id) });
const nothing = v.object({});
const star = v.object({ rung: v.picklist(RUNGS), by: v.picklist(WAYS_TO_WIN) });
const bug = v.object({ bug: v.picklist(BUGS) });

export const KINDS = {
  /** It names nobody, and is deleted with the last side of its match. */
  round: { schema: ROUND, writer: 'any', deletedWith: ['lesson'], permanent: true },
  /** One pupil's part in a match, with their name as they played it. */
  side: {
    schema: v.object({
      match: id,
      seat: v.picklist(SIDES),
      name: storedName,
      computer: v.optional(shortText),
    }),
    writer: 'any',
    deletedWith: ['pupil', 'lesson'],
  },
  lesson: { schema: LESSON, writer: 'teacher', deletedWith: ['lesson'] },
  savedLesson: { schema: SAVED_LESSON, writer: 'teacher', deletedWith: [] },
  /** The mystery rule of a day with no started lesson, on a computer with no room. */
  dayRule: { schema: MYSTERY_RULE, writer: 'local', deletedWith: ['lesson'] },
  guess: {
    schema: v.object({ kind: v.picklist(MYSTERY_KINDS), sitting: v.optional(count) }),
    writer: 'any',
    deletedWith: ['pupil', 'lesson'],
  },
  /** To one of a lesson's three questions. */
  answer: {
    schema: v.object({ question: v.picklist(QUESTION_IDS), choice: v.picklist(QUIZ_CHOICES) }),
    writer: 'any',
    deletedWith: ['pupil', 'lesson'],
    permanent: true,
  },
  /** How a pupil did at one star or one bug in a lesson. */
  tries: {
    schema: v.object({ goal: v.union([star, bug]), wrong: count, isReached: v.boolean() }),
    writer: 'any',
    deletedWith: ['pupil', 'lesson'],
  },
  group: {
    schema: v.object({ group: v.nullable(v.picklist(GROUPS)) }),
    writer: 'teacher',
    deletedWith: ['pupil', 'lesson'],
  },

  class: { schema: v.object({ name: shortText }), writer: 'teacher', deletedWith: [] },
  /** Somebody whom a teacher has listed. */
  pupil: { schema: name, writer: 'teacher', deletedWith: ['pupil'] },
  /** A pupil's place in a class, and the picture that they have there unless they choose one. */
  place: {
    schema: v.object({
      classId: id,
      order: count,
      picture: v.optional(v.picklist(PLAYER_PICTURES)),
    }),
    writer: 'teacher',
    deletedWith: ['pupil'],
  },
  /** Somebody who typed their name. */
  guest: { schema: name, writer: 'any', deletedWith: ['pupil'] },
  /** Other pupils may see this guest's name. */
  allowedName: { schema: nothing, writer: 'teacher', deletedWith: ['pupil'] },
  /** This pupil counts as another. */
  merge: { schema: v.object({ into: id }), writer: 'teacher', deletedWith: ['pupil'] },
  /** Its id is a side's. That side counts for another pupil, or with null its match is left out. */
  move: { schema: v.object({ to: v.nullable(id) }), writer: 'teacher', deletedWith: ['pupil'] },
  /** One or more of a pupil's choices. */
  profile: { schema: PROFILE, writer: 'any', deletedWith: ['pupil'] },
  /** A player whom the welcome offers. The highest revision is the latest visit. */
  visit: { schema: nothing, writer: 'local', deletedWith: ['pupil'] },

  /** It names its builder, unless the teacher loaded it. `file` is checked as a robot's file is. */
  robot: { schema: robot, writer: 'any', deletedWith: [] },
  /** A robot that its builder can bring back, under the id that it had. */
  deletedRobot: { schema: robot, writer: 'any', deletedWith: [] },
  /** Its id is a robot's. Other pupils may see the name that has this digest. */
  allowedRobot: { schema: v.object({ digest: shortText }), writer: 'teacher', deletedWith: [] },
  star: { schema: star, writer: 'any', deletedWith: ['pupil'], permanent: true },
  bug: { schema: bug, writer: 'any', deletedWith: ['pupil'], permanent: true },

  /** Its id is `current`, or `earlier` for the one that was replaced. */
  knockout: { schema: KNOCKOUT, writer: 'local', deletedWith: [] },
  /** Its id is a knockout's and a place in it. */
  entrant: { schema: name, writer: 'local', deletedWith: ['pupil'] },

  /** Its id is a room's. `replaced` says that the room has a new code. */
  room: {
    schema: v.object({ storeNames: v.boolean(), replaced: v.optional(v.boolean()) }),
    writer: 'teacher',
    deletedWith: [],
  },
  /** A pause that this computer has obeyed. */
  pause: { schema: v.object({ hasEnded: v.boolean() }), writer: 'local', deletedWith: [] },
  deletion: { schema: DELETION, writer: 'teacher', deletedWith: [], permanent: true },
  /** A deletion that no teacher is known to have asked for. It takes nothing until one accepts it. */
  proposedDeletion: { schema: DELETION, writer: 'local', deletedWith: [] },
} as const satisfies Record<string, KindRules>;

export type Kind = keyof typeof KINDS;
export type ValueOf<K extends Kind> = v.InferOutput<(typeof KINDS)[K]['schema']>;

export const rulesOf = (kind: Kind): KindRules => KINDS[kind];
