import type { RESULTS_CALLS } from '../../../shared/contract/results';
import { setGroups } from '../../lessons/groups';
import { gatherResults, replayOf, resultsFor } from '../../results/results';
import { recordOf } from '../../results/own-record';
import { pupilsOfLesson, select } from '../../results/selection';
import type { HandlerContext, Handlers } from '../handler';

export function resultsHandlers(context: HandlerContext): Handlers<keyof typeof RESULTS_CALLS> {
  const { robots } = context;
  return {
    results: ({ query }, yieldPoint) => resultsFor(context, query, yieldPoint),
    report: ({ query }, yieldPoint) => gatherResults('class', context, query, yieldPoint),
    async ownRecord(_, yieldPoint) {
      const { matches } = await select(context, { scope: 'player' }, yieldPoint);
      return recordOf(matches, robots.ladder().flatMap(({ beatenBy }) => beatenBy).length);
    },
    replay: (which, yieldPoint) => replayOf(context, which, yieldPoint),

    lessonPupils: ({ lesson }) => pupilsOfLesson(context, lesson),
    setGroups: ({ lesson, groups }) => void setGroups(context, lesson, groups),
  };
}
