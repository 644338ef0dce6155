import type { TeacherLock } from '../kiosk/teacher-lock';
import type { CurrentLesson } from '../lessons/current';
import type { CurrentPlayer } from '../players/current-player';
import type { Players } from '../players/players';
import type { PlayerPreferences } from '../players/preferences';
import type { TypedText } from '../players/typed-text';
import type { Records } from '../pupils/directory';
import type { SlideShow } from './slide-show';

/** What results are read from, and who is asking. */
export interface ResultsContext extends Records {
  readonly current: CurrentLesson;
  readonly player: CurrentPlayer;
  readonly players: Pick<Players, 'isAtHome'>;
  readonly lock: TeacherLock;
  readonly slides: SlideShow;
  readonly typedText: TypedText;
  readonly preferences: Pick<PlayerPreferences, 'translator'>;
  readonly seed?: number;
}
