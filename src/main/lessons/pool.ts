import type { Message } from '../../shared/i18n';
import type { LessonFile } from './file';

export interface StampedPath {
  path: string;
  /** It changes whenever the file does. */
  stamp: string;
}

/** What could be had, and what was passed over. */
export interface Gathered<File> {
  files: File[];
  problems: Message[];
}

/** The other computers' lesson files. Each promise throws a UserError if they can't be reached. */
export interface Pool {
  /** Today's, as last seen. It waits for nothing. */
  readonly today: readonly LessonFile[];
  lessons(): Promise<string[]>;
  list(lesson: string): Promise<Gathered<StampedPath>>;
  read(lesson: string, files: readonly StampedPath[]): Promise<Gathered<LessonFile>>;
}
