// The larger values that records hold. docs/data.md explains their fields.
import * as v from 'valibot';
import {
  ALL_SHAPES,
  EXTRAS,
  GAMES,
  LIMITS,
  MYSTERY_KINDS,
  OPPONENTS,
  ROUND_OPPONENTS,
  RULE_SET_IDS,
  SHAPES,
  SIDES,
} from '../../shared/domain';
import { LANGUAGE_CODES } from '../../shared/i18n';
import { KNOCKOUT_LIMITS } from '../../shared/knockout';
import { PLAYER_PICTURES } from '../../shared/pictures';
import { READY_MADE_IDS } from '../../shared/ready-made-lessons';
import { RUNGS } from '../../shared/robots';
import { ACCESS_SCHEMAS } from '../../shared/setting-schemas';
import { HAND_COLOURS } from '../../shared/settings';
import { PLACES } from '../../shared/view';
import { between, shortText } from '../../shared/schemas';

export const id = shortText;
export const count = between(0, Number.MAX_SAFE_INTEGER);
const matchRounds = between(1, LIMITS.matchRounds);
const rules = v.picklist(RULE_SET_IDS);

export const MYSTERY_RULE = v.object({
  kind: v.picklist(MYSTERY_KINDS),
  favourite: v.picklist(SHAPES),
});

export const ROUND = v.object({
  match: id,
  /** Missing where the round's place in its match is not known. */
  matchRound: v.optional(count),
  /** The order of play within the lesson, where that is known better than by the clock. */
  order: v.optional(count),
  time: shortText,
  offset: v.optional(between(-24 * 60, 24 * 60)),
  game: v.picklist(GAMES),
  opponent: v.picklist(ROUND_OPPONENTS),
  /** Missing for the standard ones. */
  rules: v.optional(rules),
  playerShape: v.picklist(ALL_SHAPES),
  opponentShape: v.picklist(ALL_SHAPES),
  matchRounds: v.optional(matchRounds),
  firstTo: v.optional(count),
  rule: v.optional(MYSTERY_RULE),
  rung: v.optional(v.picklist(RUNGS)),
  seeded: v.boolean(),
  seed: v.optional(count),
  proof: v.optional(shortText),
});

export const LESSON = v.partial(
  v.object({
    label: shortText,
    instructions: shortText,
    /** When a teacher started it, and last reopened it. Of one day's, the latest is current. */
    started: count,
    reopened: count,
    ended: v.boolean(),
    /** Every pupil is in the group that makes its moves up, or in the one that rolls a die. */
    hasDiceGroups: v.boolean(),
    classId: id,
    /** Shown only when the class no longer exists. */
    className: shortText,
    readyMade: v.picklist(READY_MADE_IDS),
    place: v.picklist(PLACES),
    game: v.picklist(GAMES),
    opponent: v.picklist(OPPONENTS),
    rounds: matchRounds,
    rules,
    menu: v.object({
      games: v.pipe(v.array(v.picklist(GAMES)), v.readonly()),
      opponents: v.pipe(v.array(v.picklist(OPPONENTS)), v.readonly()),
      extras: v.pipe(v.array(v.picklist(EXTRAS)), v.readonly()),
    }),
    oneMatch: v.boolean(),
    listedOnly: v.boolean(),
    /** The teacher has called in even those who were in the middle of a match. */
    called: v.boolean(),
    /** Even those who have not finished the activity may answer the three questions. */
    questionsAsked: v.boolean(),
    mystery: MYSTERY_RULE,
    revealed: v.boolean(),
    /** How often it has been reopened after a reveal. A guess says in which sitting it was made. */
    sitting: count,
  }),
);

export const SAVED_LESSON = v.object({
  ...v.pick(LESSON, ['instructions', 'place', 'game', 'opponent', 'rounds', 'rules']).entries,
  label: shortText,
});

export const PROFILE = v.partial(
  v.object({
    ...ACCESS_SCHEMAS,
    picture: v.picklist(PLAYER_PICTURES),
    handColour: v.picklist(HAND_COLOURS),
    costume: v.nullable(v.picklist(RUNGS)),
    language: v.picklist(LANGUAGE_CODES),
    match: v.object({
      opponent: v.picklist(OPPONENTS),
      rounds: matchRounds,
      firstTo: v.optional(matchRounds),
      rules: v.optional(rules),
    }),
  }),
);

export const KNOCKOUT = v.pipe(
  v.object({
    id,
    locked: v.optional(v.boolean()),
    /** The teacher typed the entrants' names, so everybody may see them. */
    byTeacher: v.optional(v.boolean()),
    entrantCount: between(0, KNOCKOUT_LIMITS.most),
    winsNeeded: between(1, KNOCKOUT_LIMITS.wins),
    draw: v.pipe(v.array(v.nullable(between(0, KNOCKOUT_LIMITS.most))), v.readonly()),
    ties: v.pipe(
      v.array(
        v.object({
          id,
          played: v.pipe(
            v.array(v.object({ player: v.picklist(SHAPES), opponent: v.picklist(SHAPES) })),
            v.readonly(),
          ),
          absent: v.optional(v.picklist(SIDES)),
        }),
      ),
      v.readonly(),
    ),
  }),
  v.check(({ draw }) => draw.length > 1 && Number.isInteger(Math.log2(draw.length))),
);

/** A pupil, a lesson, or a pupil in one lesson. */
const DELETION_TARGET = v.pipe(
  v.object({
    pupil: v.optional(id),
    /** With a salt, `pupil` is not the id itself but the digest of the salt and the id. */
    salt: v.optional(shortText),
    lesson: v.optional(id),
    /** Records with a higher revision are spared. Without it, the deletion is final. */
    upTo: v.optional(count),
  }),
  v.check(({ pupil, lesson }) => pupil !== undefined || lesson !== undefined),
);

export const DELETION = v.object({
  targets: v.array(DELETION_TARGET),
  /** Further records that it takes, each up to that revision. */
  listed: v.array(v.object({ kind: shortText, id, rev: count })),
  /** Sides that somebody else played under a deleted name, and who keeps each. */
  reassigned: v.array(v.object({ side: id, to: id })),
});
