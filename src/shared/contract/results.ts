import type {
  Group,
  OwnRecord,
  Projection,
  Replay,
  Results,
  ResultsQuery,
  GroupedPupil,
} from '../results';
import { command, query } from './call';

export const RESULTS_CALLS = {
  results: query<{ query: ResultsQuery }, Results>(),
  ownRecord: query<undefined, OwnRecord>(),
  /** Without a place, the pupil's latest match. */
  replay: query<{ query: ResultsQuery; pupil: string; place?: number }, Replay>(),

  /** The class list, and whoever else played. */
  lessonPupils: query<{ lesson: string }, GroupedPupil[]>({ teacher: true }),
  setGroups: command<{ lesson: string; groups: Record<string, Group> }>({ teacher: true }),

  project: command<{ query: ResultsQuery }>({ teacher: true }),
  /** What the teacher left on the projector, even once their area has locked. */
  projected: query<undefined, Projection | undefined>(),
  /** The teacher's area may have locked behind the projector, so this takes the PIN. */
  revealOnProjector: command<{ pin: string }>(),
  fillScreen: command<{ on: boolean }>(),
  closeProjector: command({ changesScreen: true }),
};
