// The lines of a lesson file. docs/data.md describes them.
import * as v from 'valibot';
import { EXTRAS, GAMES, OPPONENTS, OUTCOMES } from '../../shared/domain';
import { shortText, storedName } from '../../shared/schemas';
import { outcomeOf } from '../game/rules';
import { parseJson } from '../platform/json';
import { count, id, LESSON, ROUND } from '../store/values';

export const LAST_LESSON_VERSION = 2;
const MAX_LINE_LENGTH = 20_000;

const HEADER = v.object({
  format: v.literal('roshambo-lesson'),
  version: v.number(),
  /** In version 1 the file's name stands for this. */
  lesson: v.optional(id),
});

const ROUND_LINE = v.pipe(
  v.object({
    ...ROUND.entries,
    /** Version 1 has none. */
    match: v.optional(id),
    outcome: v.picklist(OUTCOMES),
    player: storedName,
    pupil: v.optional(id),
    generation: v.optional(count),
    friend: v.optional(storedName),
    friendPupil: v.optional(id),
    friendGeneration: v.optional(count),
  }),
  v.check(({ match, matchRound }) => !match === !matchRound),
  v.check(
    ({ outcome, playerShape, opponentShape }) =>
      outcome === outcomeOf({ player: playerShape, opponent: opponentShape }),
  ),
);

/** Ids parted by spaces. */
const listOf = <Id extends string>(ids: readonly Id[]): v.GenericSchema<string, Id[]> =>
  v.pipe(
    shortText,
    v.transform((text) => ids.filter((each) => text.split(' ').includes(each))),
  );

const FACT_LINE = v.pipe(
  v.object({
    ...LESSON.entries,
    rev: v.optional(count),
    menu: v.optional(
      v.object({ games: listOf(GAMES), opponents: listOf(OPPONENTS), extras: listOf(EXTRAS) }),
    ),
  }),
  v.check((line) => 'rev' in line || 'label' in line || 'mystery' in line),
);

export type RoundLine = v.InferOutput<typeof ROUND_LINE>;
export type FactLine = v.InferOutput<typeof FACT_LINE>;
type Line = v.InferOutput<typeof HEADER> | RoundLine | FactLine;

/** Gives nothing for a damaged line. */
export function parseLine(line: string): Line | undefined {
  const json = line.startsWith('{') && line.length <= MAX_LINE_LENGTH && parseJson(line);
  if (!(json instanceof Object)) return undefined;
  const schema = 'playerShape' in json ? ROUND_LINE : 'format' in json ? HEADER : FACT_LINE;
  const { success, output } = v.safeParse(schema, json);
  return success ? output : undefined;
}
