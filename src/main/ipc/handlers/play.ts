import * as v from 'valibot';
import { ANSWERS } from '../../../shared/answers';
import type { PLAY_CALLS } from '../../../shared/contract/play';
import { GAMES, LIMITS, MYSTERY_KINDS, OPPONENTS, SIDES } from '../../../shared/domain';
import { LANGUAGE_CODES, message } from '../../../shared/i18n';
import { ROBOT_PLACES } from '../../../shared/robots';
import { PLACES } from '../../../shared/view';
import { between } from '../../platform/schemas';
import { SETTING_SCHEMAS } from '../../settings/schema';
import { type HandlerContext, type Handlers, nothing, text } from '../handler';

const match = v.strictObject({
  opponent: v.picklist(OPPONENTS),
  rounds: SETTING_SCHEMAS.matchRounds,
  firstTo: v.optional(between(1, LIMITS.firstTo)),
});

const action = v.variant('type', [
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
  v.strictObject({ type: v.literal('new-player') }),
]);

const preferences = v.strictObject({
  sound: v.boolean(),
  handColour: SETTING_SCHEMAS.handColour,
  language: v.picklist(LANGUAGE_CODES),
});

export function playHandlers({
  controller,
  jobs,
}: HandlerContext): Handlers<keyof typeof PLAY_CALLS> {
  const { lock } = controller;
  return {
    view: { request: nothing, run: () => undefined },
    act: {
      request: v.strictObject({ turn: v.number(), action }),
      run: ({ turn, action }) => void controller.act(turn, action),
    },
    prefer: {
      request: v.partial(preferences),
      run: (chosen) => void controller.preferences.choose(chosen),
    },
    stayAwake: { request: nothing, run: () => void controller.idle.restart() },
    cancel: {
      request: v.strictObject({ job: v.number() }),
      run: ({ job }) => void jobs.cancel(job),
    },
    openTeacher: { request: v.strictObject({ pin: text }), run: ({ pin }) => void lock.open(pin) },
    closeTeacher: { request: nothing, run: () => void lock.close() },
    setPin: {
      request: v.strictObject({ pin: text }),
      run({ pin }) {
        lock.setPin(pin);
        return message('pin.set');
      },
    },
  };
}
