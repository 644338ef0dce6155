import * as v from 'valibot';
import type { ResultsCalls } from '../../../shared/contract/results';
import { ROUND_OPPONENTS } from '../../../shared/domain';
import { GROUPS } from '../../../shared/results';
import { projectedResults, replayOf, resultsFor } from '../../app/results';
import { lessonChoices, rosterOf } from '../../app/results-selection';
import { type HandlerContext, type Handlers, job, nothing, text } from '../handler';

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

export function resultsHandlers(context: HandlerContext): Handlers<keyof ResultsCalls> {
  const { controller, windowServices, jobs } = context;
  const { lessons, lock } = controller;
  let filled = false;

  function fillScreen(on: boolean): void {
    if (on !== filled) windowServices.setFullScreen(on);
    filled = on;
  }

  return {
    results: {
      request: v.strictObject({ job, query }),
      run: ({ job, query }) => jobs.run(job, resultsFor(controller, query)),
    },
    replay: {
      request: v.strictObject({ job, query, pupil: text, place: v.optional(count) }),
      run: ({ job, ...which }) => jobs.run(job, replayOf(controller, which)),
    },

    resultChoices: {
      request: v.strictObject({ job }),
      run: ({ job }) => jobs.run(job, lessonChoices(controller)),
    },
    roster: {
      request: v.strictObject({ job, lesson: text }),
      run: ({ job, lesson }) => jobs.run(job, rosterOf(controller, lesson)),
    },
    setGroups: {
      request: v.strictObject({ lesson: text, groups: v.record(text, v.picklist(GROUPS)) }),
      run: ({ lesson, groups }) => void lessons.setGroups(lesson, groups),
    },

    project: {
      request: v.strictObject({ query }),
      run: ({ query }) => void (lock.projector = query),
    },
    projected: {
      request: v.strictObject({ job }),
      run: ({ job }) => jobs.run(job, projectedResults(controller)),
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
