import type { RESULTS_CALLS } from '../../../shared/contract/results';
import { setGroups } from '../../lessons/groups';
import { gatherResults, replayOf, resultsFor } from '../../results/results';
import { recordOf } from '../../results/own-record';
import { pupilsOfLesson, select } from '../../results/selection';
import type { HandlerContext, Handlers } from '../handler';

export function resultsHandlers(context: HandlerContext): Handlers<keyof typeof RESULTS_CALLS> {
  const { robots } = context;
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
  };
}
