import type { RESULTS_CALLS } from '../../../shared/contract/results';
import { message } from '../../../shared/i18n';
import { setGroups } from '../../lessons/groups';
import { refuse } from '../../platform/errors';
import { projectionOf } from '../../results/projection';
import { gatherResults, replayOf, resultsFor } from '../../results/results';
import { recordOf } from '../../results/own-record';
import { pupilsOfLesson, select } from '../../results/selection';
import type { HandlerContext, Handlers } from '../handler';

export function resultsHandlers(context: HandlerContext): Handlers<keyof typeof RESULTS_CALLS> {
  const { windowServices, lock, room, robots, teaching, current } = context;
  return {
    results: ({ query }, pause) => resultsFor(context, query, pause),
    report: ({ query }, pause) => gatherResults('class', context, query, pause),
    async ownRecord(_, pause) {
      const { matches } = await select(context, { scope: 'player' }, pause);
      return recordOf(matches, robots.ladder().flatMap(({ beatenBy }) => beatenBy).length);
    },
    replay: (which, pause) => replayOf(context, which, pause),

    lessonPupils: ({ lesson }) => pupilsOfLesson(context, lesson),
    setGroups: ({ lesson, groups }) => void setGroups(context, lesson, groups),

    project: ({ query }) => void (lock.projector = query),
    projected: (_, pause) => projectionOf(context, pause),
    revealOnProjector({ pin }) {
      const { of } = lock.projector ?? refuse(message('request.refused'));
      if (of.scope !== 'lesson') refuse(message('request.refused'));
      lock.confirm(pin);
      room.requireCanChange();
      teaching.revealToClass(of.id ?? current.id);
    },
    fillScreen: ({ on }) => void windowServices.fillScreen(on && lock.projector !== undefined),
    closeProjector() {
      lock.projector = undefined;
      windowServices.fillScreen(false);
    },
  };
}
