import type { Translator } from '../../shared/i18n';
import type { Session } from '../game/session';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { Recorder } from '../lessons/recorder';
import type { Storage } from '../lessons/storage';

/** What results are read from, and who is asking. */
export interface ResultsContext extends Storage {
  readonly session: Session;
  readonly recorder: Recorder;
  readonly lock: TeacherLock;
  readonly translator: Translator;
  readonly launch: { seed?: number };
  readonly players: { readonly isAtHome: boolean };
}
