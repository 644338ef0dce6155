import type { RESULTS_CALLS } from '../../../shared/contract/results';
import { message } from '../../../shared/i18n';
import { revealToClass } from '../../lessons/teaching';
import { refuse } from '../../platform/errors';
import { projectionOf } from '../../results/projection';
import { replayOf, resultsFor } from '../../results/results';
import { recordOf } from '../../results/own-record';
import { pupilsOfLesson, select } from '../../results/selection';
import type { HandlerContext, Handlers } from '../handler';

export function resultsHandlers(context: HandlerContext): Handlers<keyof typeof RESULTS_CALLS> {
  const { controller, windowServices } = context;
  const { notes, lock } = controller;
  let filled = false;

  function fillScreen(on: boolean): void {
    if (on !== filled) windowServices.setFullScreen(on);
    filled = on;
  }

  return {
    results: ({ query }, pause) => resultsFor(controller, query, pause),
    async ownRecord(_, pause) {
      const { matches } = await select(controller, { scope: 'player' }, pause);
      return recordOf(
        matches,
        controller.robots.ladder().flatMap(({ beatenBy }) => beatenBy).length,
      );
    },
    replay: (which, pause) => replayOf(controller, which, pause),

    lessonPupils: ({ lesson }, pause) => pupilsOfLesson(controller, lesson, pause),
    setGroups: ({ lesson, groups }) => void notes.save('groups', lesson, groups),

    project: ({ query }) => void (lock.projector = query),
    projected: (_, pause) => projectionOf(controller, pause),
    async revealOnProjector({ pin }) {
      const { of } = lock.projector ?? refuse(message('request.refused'));
      if (of.scope !== 'lesson') refuse(message('request.refused'));
      lock.confirm(pin);
      await revealToClass(controller, of.id ?? controller.current.id);
    },
    fillScreen: ({ on }) => void fillScreen(on && lock.projector !== undefined),
    closeProjector() {
      lock.projector = undefined;
      fillScreen(false);
    },
  };
}
