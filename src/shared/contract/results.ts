import type { Group, LessonChoice, Replay, Results, ResultsQuery, RosterRow } from '../results';
import { command, query } from './call';

export const RESULTS_CALLS = {
  results: query<{ query: ResultsQuery }, Results>(),
  /** Without a place, the pupil's latest match. */
  replay: query<{ query: ResultsQuery; pupil: string; place?: number }, Replay>(),

  /** The newest first. */
  resultChoices: query<undefined, LessonChoice[]>({ teacher: true }),
  /** The class list, and whoever else played. */
  roster: query<{ lesson: string }, RosterRow[]>({ teacher: true }),
  setGroups: command<{ lesson: string; groups: Record<string, Group> }>({ teacher: true }),

  project: command<{ query: ResultsQuery }>({ teacher: true }),
  /** What the teacher left on the projector, even once their area has locked. */
  projected: query<undefined, Results | undefined>(),
  fillScreen: command<{ on: boolean }>(),
  closeProjector: command({ changesScreen: true }),
};
