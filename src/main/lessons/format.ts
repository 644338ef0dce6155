import * as v from 'valibot';
import {
  GAMES,
  LIMITS,
  MYSTERY_KINDS,
  OPPONENTS,
  OUTCOMES,
  ROUND_OPPONENTS,
  SHAPES,
} from '../../shared/domain';
import { READY_MADE_IDS } from '../../shared/ready-made-lessons';
import { PLACES } from '../../shared/view';
import { outcomeOf } from '../game/rules';
import { parseJson } from '../platform/json';
import { between, shortText, storedName } from '../../shared/schemas';

export const LESSON_VERSION = 2;

const HEADER = v.object({
  format: v.literal('roshambo-lesson'),
  version: v.number(),
  /** In version 1 the file's name stands for this. */
  lesson: v.optional(shortText),
  /** On a copy in the class folder: the name of the computer that holds the file. */
  computer: v.optional(shortText),
});

const count = between(0, 1_000_000_000);
const RULE = v.object({ kind: v.picklist(MYSTERY_KINDS), favourite: v.picklist(SHAPES) });

/** docs/data.md explains each field. Those from `match` on came with version 2. */
const ROUND = v.pipe(
  v.object({
    time: shortText,
    player: storedName,
    game: v.picklist(GAMES),
    opponent: v.picklist(ROUND_OPPONENTS),
    friend: v.optional(storedName),
    playerShape: v.picklist(SHAPES),
    opponentShape: v.picklist(SHAPES),
    outcome: v.picklist(OUTCOMES),
    seeded: v.boolean(),
    proof: v.optional(shortText),

    match: v.optional(shortText),
    matchRound: v.optional(count),
    matchRounds: v.optional(between(1, LIMITS.matchRounds)),
    firstTo: v.optional(count),
    pupil: v.optional(shortText),
    friendPupil: v.optional(shortText),
    generation: v.optional(count),
    friendGeneration: v.optional(count),
    rule: v.optional(RULE),
    seed: v.optional(between(0, Number.MAX_SAFE_INTEGER)),
    offset: v.optional(between(-24 * 60, 24 * 60)),
  }),
  v.check(({ match, matchRound }) => !match === !matchRound),
  v.check(
    (round) =>
      round.outcome === outcomeOf({ player: round.playerShape, opponent: round.opponentShape }),
  ),
);

/** A later release may know more of them, and its lesson must still be joined. */
const ifKnown = <const Id extends string>(
  ids: readonly Id[],
): v.GenericSchema<unknown, Id | undefined> => v.fallback(v.optional(v.picklist(ids)), undefined);

const FACT_LINE = v.pipe(
  v.partial(
    v.object({
      /** Of two lines that give one fact, the one with the higher `rev` counts. */
      rev: count,
      label: shortText,
      mystery: RULE,
      /** Of the lessons started on one day, the highest is current. */
      started: count,
      className: shortText,
      classId: shortText,
      game: v.picklist(GAMES),
      opponent: v.picklist(OPPONENTS),
      rounds: between(1, LIMITS.matchRounds),
      readyMade: ifKnown(READY_MADE_IDS),
      place: ifKnown(PLACES),
      /** Each is ids parted by spaces: the last release takes a line with an array for damaged. */
      menu: v.object({ games: shortText, opponents: shortText, extras: shortText }),
      oneMatch: v.boolean(),
      listedOnly: v.boolean(),
      /** The teacher has called in even those who were in the middle of a match. */
      called: v.boolean(),
      revealed: v.boolean(),
    }),
  ),
  v.check((line) => 'rev' in line || 'label' in line || 'mystery' in line),
);

export type Header = v.InferOutput<typeof HEADER>;
export type StoredRound = v.InferOutput<typeof ROUND>;
export type FactLine = v.InferOutput<typeof FACT_LINE>;
/** What is said about the lesson itself. */
export type Facts = Omit<FactLine, 'rev'>;
export type Entry = FactLine | StoredRound;

export const isRound = (entry?: Header | Entry): entry is StoredRound =>
  !!entry && 'playerShape' in entry;
export const isFactLine = (entry: Entry): entry is FactLine => !isRound(entry);
export const isHeader = (entry?: Header | Entry): entry is Header => !!entry && 'format' in entry;

export function headerFor(lesson: string): Header {
  return { format: 'roshambo-lesson', version: LESSON_VERSION, lesson };
}

const MOST_CHARACTERS = 20_000;

/** Gives nothing for a damaged line. */
export function parseLine(line: string): Header | Entry | undefined {
  if (!line.startsWith('{') || line.length > MOST_CHARACTERS) return undefined;
  const json = parseJson(line);
  if (!(json instanceof Object)) return undefined;
  if ('format' in json) return v.is(HEADER, json) && !('playerShape' in json) ? json : undefined;
  // A round keeps its keys as they were, so that a copy of it is the same line.
  if ('playerShape' in json) return v.is(ROUND, json) ? json : undefined;
  const { success, output } = v.safeParse(FACT_LINE, json);
  return success ? output : undefined;
}

/** The order of the keys must never change: an imported file is named by a hash of its lines. */
export function toLine(entry: Header | Entry): string {
  if (!isRound(entry)) return `${JSON.stringify(entry)}\n`;
  const { time, playerShape, opponentShape, outcome, seeded, matchRound, proof, ...same } = entry;
  const changing = { playerShape, opponentShape, outcome, seeded, matchRound, proof };
  return `${JSON.stringify({ time, ...same, ...changing })}\n`;
}
