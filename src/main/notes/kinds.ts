import * as v from 'valibot';
import { BUGS } from '../../shared/bug-hunt';
import { LIMITS, MYSTERY_KINDS, OPPONENTS, SIDES } from '../../shared/domain';
import { LANGUAGE_CODES } from '../../shared/i18n';
import { KNOCKOUT_LIMITS } from '../../shared/knockout';
import { GROUPS } from '../../shared/results';
import { RUNGS, WAYS_TO_WIN } from '../../shared/robots';
import { HAND_COLOURS } from '../../shared/settings';
import { between, shortText, storedName } from '../../shared/schemas';

const id = shortText;
/** How often a pupil of that id had been erased before. */
export const generation = between(0, 1_000_000);
/** Only for a pupil who is on no list, and so has no name but the one in their rounds. */
const typedName = v.optional(storedName);
const matchRounds = between(1, LIMITS.matchRounds);

const CLASS = v.object({
  name: shortText,
  pupils: v.pipe(v.array(v.object({ id, name: storedName })), v.maxLength(LIMITS.classSize)),
});

/** It recognises a pupil without naming them. Rounds of a later generation are spared. */
const ERASED_PUPIL = v.object({ salt: shortText, digest: shortText, generation });

const ERASURE = v.pipe(
  v.object({
    /** With no pupil, the whole lesson goes. With no lesson, the pupil goes from all. */
    lesson: v.optional(id),
    pupil: v.optional(ERASED_PUPIL),
    /** The ids that had been merged into theirs. */
    aliases: v.optional(v.pipe(v.array(ERASED_PUPIL), v.maxLength(100))),
    /** Sides of matches that had been moved to this pupil (null), or from them to another. */
    moved: v.optional(
      v.record(id, v.nullable(v.object({ id, generation: v.optional(generation) }))),
    ),
  }),
  v.check(({ lesson, pupil }) => lesson !== undefined || pupil !== undefined),
);

const KNOCKOUT = v.pipe(
  v.object({
    id: v.optional(id),
    locked: v.optional(v.boolean()),
    entrants: v.array(
      v.object({ name: v.string(), pupil: v.optional(id), generation: v.optional(generation) }),
    ),
    winsNeeded: between(1, KNOCKOUT_LIMITS.wins),
    draw: v.array(v.nullable(between(0, KNOCKOUT_LIMITS.most))),
    ties: v.array(v.object({ id, played: v.string(), absent: v.optional(v.picklist(SIDES)) })),
  }),
  v.check(({ draw }) => draw.length > 1 && Number.isInteger(Math.log2(draw.length))),
);

const PROFILE = v.partial(
  v.object({
    name: typedName,
    handColour: v.picklist(HAND_COLOURS),
    language: v.picklist(LANGUAGE_CODES),
    match: v.object({
      opponent: v.picklist(OPPONENTS),
      rounds: matchRounds,
      firstTo: v.optional(matchRounds),
    }),
  }),
);

/** Every kind of note, and whether it goes into the class folder. One that doesn't isn't believed from there. */
export const KINDS = {
  class: { shared: 'with names', schema: CLASS },
  /** Its id is a pupil's, whose rounds and things count as another's. */
  merge: { shared: 'with names', schema: v.object({ into: id, name: typedName }) },
  /** Its id is one side of a match, which counts as this pupil's, or with null is left out. */
  move: {
    shared: 'with names',
    schema: v.object({ to: v.nullable(id), name: typedName, generation: v.optional(generation) }),
  },
  /** A pupil's own choices. */
  profile: { shared: 'with names', schema: PROFILE },
  /** What is inside is checked as a robot's file is. */
  robot: { shared: 'always', schema: v.looseObject({}) },
  /** Its id is a robot's. The teacher lets other pupils see the name that has this digest. */
  allowedRobot: { shared: 'always', schema: v.object({ digest: shortText }) },
  /** Its id is that of a pupil who typed their name. The teacher lets other pupils see it. */
  allowedName: { shared: 'with names', schema: v.object({}) },
  /** A pupil's latest guess at a lesson's mystery rule. */
  guess: { shared: 'always', schema: v.object({ lesson: id, kind: v.picklist(MYSTERY_KINDS) }) },
  ladder: {
    shared: 'always',
    schema: v.object({ rung: v.picklist(RUNGS), by: v.picklist(WAYS_TO_WIN) }),
  },
  /** A bug that its owner has caught. */
  bug: { shared: 'always', schema: v.object({ bug: v.picklist(BUGS) }) },
  /** Each day's mystery rule follows from it. */
  room: { shared: 'always', schema: v.object({ secret: shortText }) },
  erasure: { shared: 'always', schema: ERASURE },
  /** Its id is an erasure's, which this computer's teacher has refused. */
  kept: { shared: 'never', schema: v.object({}) },
  /** Its id is a lesson's. */
  groups: { shared: 'never', schema: v.record(id, v.picklist(GROUPS)) },
  knockout: { shared: 'never', schema: KNOCKOUT },
  /** Somebody who has played at this computer. The highest `visit` is the latest. */
  recent: {
    shared: 'never',
    schema: v.object({ name: typedName, visit: v.number() }),
  },
} as const satisfies Record<
  string,
  { shared: 'always' | 'with names' | 'never'; schema: v.GenericSchema }
>;

export type Kind = keyof typeof KINDS;
export type ValueOf<K extends Kind> = v.InferOutput<(typeof KINDS)[K]['schema']>;
