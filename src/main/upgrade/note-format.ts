// A note's file. docs/data.md describes it.
import * as v from 'valibot';
import { LIMITS, MYSTERY_KINDS, SIDES } from '../../shared/domain';
import { GROUPS } from '../../shared/results';
import { shortText, storedName } from '../../shared/schemas';
import { digestOf } from '../platform/entropy';
import { parseJson } from '../platform/json';
import { KINDS } from '../store/kinds';
import { count, id, PROFILE } from '../store/values';
import { REVISIONS_PER_GENERATION } from './revisions';
import type { Origin } from './source';

const generation = v.optional(count);
const typedName = v.optional(storedName);
const ERASED_PUPIL = v.object({ salt: shortText, digest: shortText, generation });

const VALUES = {
  class: v.object({
    name: shortText,
    pupils: v.pipe(v.array(v.object({ id, name: storedName })), v.maxLength(LIMITS.classSize)),
  }),
  merge: v.object({ into: id, name: typedName }),
  move: v.object({ to: v.nullable(id), name: typedName, generation }),
  profile: v.object({ ...PROFILE.entries, name: typedName }),
  robot: v.looseObject({ day: v.optional(shortText), classId: v.optional(id) }),
  allowedRobot: KINDS.allowedRobot.schema,
  allowedName: KINDS.allowedName.schema,
  guess: v.object({ lesson: id, kind: v.picklist(MYSTERY_KINDS) }),
  ladder: KINDS.star.schema,
  bug: KINDS.bug.schema,
  room: v.object({}),
  erasure: v.pipe(
    v.object({
      lesson: v.optional(id),
      pupil: v.optional(ERASED_PUPIL),
      aliases: v.optional(v.pipe(v.array(ERASED_PUPIL), v.maxLength(100))),
      moved: v.optional(v.record(id, v.nullable(v.object({ id })))),
    }),
    v.check(({ lesson, pupil }) => lesson !== undefined || pupil !== undefined),
  ),
  kept: v.object({}),
  groups: v.record(id, v.picklist(GROUPS)),
  knockout: v.object({
    id: v.optional(id),
    locked: v.optional(v.boolean()),
    entrants: v.array(v.object({ name: storedName, pupil: v.optional(id), generation })),
    winsNeeded: count,
    draw: v.array(v.nullable(count)),
    ties: v.array(v.object({ id, played: v.string(), absent: v.optional(v.picklist(SIDES)) })),
  }),
  recent: v.object({ name: typedName, visit: count }),
};

export type NoteKind = keyof typeof VALUES;

/** These meant something only on the computer that wrote them. */
const IGNORED_KINDS: Record<Origin, readonly string[]> = {
  own: [],
  import: ['kept', 'knockout', 'recent'],
  'class-folder': ['kept', 'knockout', 'recent', 'groups'],
};

const ENVELOPE = v.looseObject({
  format: v.literal('roshambo-note'),
  version: v.number(),
  kind: v.string(),
  id,
  rev: count,
  value: v.unknown(),
  owner: v.optional(id),
  generation,
});

export type Note<K extends NoteKind = NoteKind> = {
  [Each in K]: {
    kind: Each;
    id: string;
    /** Of the notes of one kind and id, the highest counts. */
    rank: number;
    value: v.InferOutput<(typeof VALUES)[Each]> | null;
    owner?: string;
    generation?: number;
  };
}[K];

/** A note with a checksum ranked above every note with none. */
const FIRST_CHECKED_RANK = REVISIONS_PER_GENERATION / 2;

export function parseNote(
  text: string,
  origin: Origin,
): Note | 'ignored' | 'newer' | 'damaged' | 'no note' {
  const json = parseJson(text);
  if (!v.is(ENVELOPE, json)) return 'no note';
  const { check, ...fields } = json;
  const { version, kind, id, rev, owner, generation } = fields;
  if (version > 1 || !Object.hasOwn(VALUES, kind)) return 'newer';
  if (IGNORED_KINDS[origin].includes(kind)) return 'ignored';

  const wasEdited = check !== undefined && check !== digestOf(JSON.stringify(fields));
  const { success, output: value } = v.safeParse(v.nullable(VALUES[kind as NoteKind]), json.value);
  if (!success || (wasEdited && origin === 'class-folder')) return 'damaged';
  const rank = Math.min(rev, FIRST_CHECKED_RANK - 1) + (check ? FIRST_CHECKED_RANK : 0);
  return { kind, id, rank, value, owner, generation } as Note;
}
