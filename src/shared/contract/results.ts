import * as v from 'valibot';
import { ROUND_OPPONENTS, RULE_SET_IDS } from '../domain';
import { type GroupedPupil, GROUPS, type OwnRecord, type Replay, type Results } from '../results';
import { command, query, text, typed } from './call';

const day = v.pipe(v.string(), v.isoDate());
const count = v.pipe(v.number(), v.integer(), v.minValue(1));

const selection = v.variant('scope', [
  v.strictObject({ scope: v.literal('player') }),
  v.strictObject({ scope: v.literal('lesson'), id: v.optional(text) }),
  v.strictObject({ scope: v.literal('class'), id: text }),
  v.strictObject({ scope: v.literal('dates'), from: day, to: day }),
  v.strictObject({ scope: v.literal('all') }),
]);

export const resultsQuery = v.strictObject({
  of: selection,
  kind: v.optional(
    v.strictObject({
      opponent: v.picklist(ROUND_OPPONENTS),
      seeded: v.boolean(),
      rules: v.optional(v.picklist(RULE_SET_IDS)),
    }),
  ),
  beside: v.optional(v.union([v.literal('groups'), selection])),
  names: v.optional(v.boolean()),
  rows: v.optional(count),
});

export const RESULTS_CALLS = {
  results: query({ request: v.strictObject({ query: resultsQuery }), reply: typed<Results>() }),
  /** The same for paper, which the class may see: typed names wait until they are allowed. */
  report: query({
    request: v.strictObject({ query: resultsQuery }),
    reply: typed<Results>(),
    teacher: true,
  }),
  ownRecord: query({ reply: typed<OwnRecord>() }),
  /** Without a place, the pupil's latest match. */
  replay: query({
    request: v.strictObject({ query: resultsQuery, pupil: text, place: v.optional(count) }),
    reply: typed<Replay>(),
  }),

  /** The class list, and whoever else played. */
  lessonPupils: query({
    request: v.strictObject({ lesson: text }),
    reply: typed<GroupedPupil[]>(),
    teacher: true,
    changesRoom: true,
  }),
  setGroups: command({
    request: v.strictObject({ lesson: text, groups: v.record(text, v.picklist(GROUPS)) }),
    teacher: true,
    changesRoom: true,
  }),
};
