import * as v from 'valibot';
import type { RESULTS_CALLS } from '../../../shared/contract/results';
import { ROUND_OPPONENTS } from '../../../shared/domain';
import { message } from '../../../shared/i18n';
import { GROUPS } from '../../../shared/results';
import { revealToClass } from '../../lessons/teaching';
import { refuse } from '../../platform/errors';
import { projectionOf } from '../../results/projection';
import { replayOf, resultsFor } from '../../results/results';
import { recordOf } from '../../results/own-record';
import { pupilsOfLesson, select } from '../../results/selection';
import { type HandlerContext, type Handlers, nothing, text } from '../handler';

const day = v.pipe(v.string(), v.isoDate());
const count = v.pipe(v.number(), v.integer(), v.minValue(1));

const selection = v.variant('scope', [
  v.strictObject({ scope: v.literal('player') }),
  v.strictObject({ scope: v.literal('lesson'), id: v.optional(text) }),
  v.strictObject({ scope: v.literal('class'), name: text }),
  v.strictObject({ scope: v.literal('dates'), from: day, to: day }),
  v.strictObject({ scope: v.literal('all') }),
]);

const query = v.strictObject({
  of: selection,
  kind: v.optional(v.strictObject({ opponent: v.picklist(ROUND_OPPONENTS), seeded: v.boolean() })),
  beside: v.optional(v.union([v.literal('groups'), selection])),
  names: v.optional(v.boolean()),
  rows: v.optional(count),
});

export function resultsHandlers(context: HandlerContext): Handlers<keyof typeof RESULTS_CALLS> {
  const { controller, windowServices } = context;
  const { notes, lock } = controller;
  let filled = false;

  function fillScreen(on: boolean): void {
    if (on !== filled) windowServices.setFullScreen(on);
    filled = on;
  }

  return {
    results: {
      request: v.strictObject({ query }),
      run: ({ query }, pause) => resultsFor(controller, query, pause),
    },
    ownRecord: {
      request: nothing,
      async run(_, pause) {
        const { matches } = await select(controller, { scope: 'player' }, pause);
        return recordOf(
          matches,
          controller.robots.ladder().flatMap(({ beatenBy }) => beatenBy).length,
        );
      },
    },
    replay: {
      request: v.strictObject({ query, pupil: text, place: v.optional(count) }),
      run: (which, pause) => replayOf(controller, which, pause),
    },

    lessonPupils: {
      request: v.strictObject({ lesson: text }),
      run: ({ lesson }, pause) => pupilsOfLesson(controller, lesson, pause),
    },
    setGroups: {
      request: v.strictObject({ lesson: text, groups: v.record(text, v.picklist(GROUPS)) }),
      run: ({ lesson, groups }) => void notes.save('groups', lesson, groups),
    },

    project: {
      request: v.strictObject({ query }),
      run: ({ query }) => void (lock.projector = query),
    },
    projected: {
      request: nothing,
      run: (_, pause) => projectionOf(controller, pause),
    },
    revealOnProjector: {
      request: v.strictObject({ pin: text }),
      async run({ pin }) {
        const { of } = lock.projector ?? refuse(message('request.refused'));
        if (of.scope !== 'lesson') refuse(message('request.refused'));
        lock.confirm(pin);
        await revealToClass(controller, of.id ?? controller.current.id);
      },
    },
    fillScreen: {
      request: v.strictObject({ on: v.boolean() }),
      run: ({ on }) => void fillScreen(on && lock.projector !== undefined),
    },
    closeProjector: {
      request: nothing,
      run() {
        lock.projector = undefined;
        fillScreen(false);
      },
    },
  };
}
