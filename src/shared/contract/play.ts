import * as v from 'valibot';
import { ANSWERS } from '../answers';
import { GAMES, LIMITS, MYSTERY_KINDS, OPPONENTS, RULE_SET_IDS, SIDES } from '../domain';
import { LANGUAGE_CODES, type Message } from '../i18n';
import { QUIZ_CHOICES } from '../quiz';
import { ROBOT_PLACES, RUNGS } from '../robots';
import { between } from '../schemas';
import { ACCESS_SCHEMAS, SETTING_SCHEMAS } from '../setting-schemas';
import { PLACES } from '../view';
import { command, query, text, typed } from './call';

const match = v.strictObject({
  opponent: v.picklist(OPPONENTS),
  rounds: SETTING_SCHEMAS.matchRounds,
  firstTo: v.optional(between(1, LIMITS.firstTo)),
  rules: v.optional(v.picklist(RULE_SET_IDS)),
});

const action = v.variant('type', [
  // For a name chosen from a list, `pupil` is a listed pupil's id, or null for "exactly as typed".
  v.strictObject({ type: v.literal('answer'), text, pupil: v.optional(v.nullable(text)) }),
  v.strictObject({
    type: v.literal('choose'),
    choice: v.picklist(ANSWERS),
    side: v.optional(v.picklist(SIDES)),
  }),
  v.strictObject({ type: v.literal('play'), game: v.picklist(GAMES), match: v.optional(match) }),
  v.strictObject({ type: v.literal('play-friend') }),
  v.strictObject({ type: v.literal('challenge'), robot: text, from: v.picklist(ROBOT_PLACES) }),
  v.strictObject({ type: v.literal('go'), place: v.picklist(PLACES) }),
  v.strictObject({ type: v.literal('guess'), kind: v.picklist(MYSTERY_KINDS) }),
  v.strictObject({ type: v.literal('open-quiz') }),
  v.strictObject({ type: v.literal('answer-quiz'), choice: v.picklist(QUIZ_CHOICES) }),
  v.strictObject({ type: v.literal('new-player') }),
]);
export type Action = v.InferOutput<typeof action>;

const preferences = v.strictObject({
  ...ACCESS_SCHEMAS,
  sound: v.boolean(),
  handColour: SETTING_SCHEMAS.handColour,
  costume: v.nullable(v.picklist(RUNGS)),
  language: v.picklist(LANGUAGE_CODES),
});

export const PLAY_CALLS = {
  view: command(),
  act: command({ request: v.strictObject({ turn: v.number(), action }), changesScreen: true }),
  prefer: command({ request: v.partial(preferences), changesScreen: true }),
  stayAwake: query(),
  cancel: query({ request: v.strictObject({ job: v.number() }) }),
  openTeacher: command({ request: v.strictObject({ pin: text }), changesScreen: true }),
  closeTeacher: command({ changesScreen: true }),
  // A kiosk's first PIN is set before anything is unlocked; the lock guards the rest.
  setPin: command({
    request: v.strictObject({ pin: text }),
    reply: typed<Message>(),
    changesScreen: true,
  }),
};
