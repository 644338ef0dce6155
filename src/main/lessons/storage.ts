import type { Notes } from '../notes/notes';
import type { LocalState } from '../settings/local-state';
import type { CurrentLesson } from './current';
import type { LessonLibrary } from './library';
import type { LessonStore } from './store';

/** The parts of storage that a teacher's actions work on. */
export interface Storage {
  readonly state: LocalState;
  readonly notes: Notes;
  readonly store: LessonStore;
  readonly library: LessonLibrary;
  readonly current: CurrentLesson;
}
