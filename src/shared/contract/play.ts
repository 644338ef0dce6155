import type { Answer } from '../answers';
import type { GameId, MysteryKind, Side } from '../domain';
import type { Message } from '../i18n';
import type { RobotPlace } from '../robots';
import type { Preferences } from '../settings';
import type { MatchSetup, Place } from '../view';
import { command, query } from './call';

export type Action =
  /** For a name chosen from a list, `pupil` is a listed pupil's id, or null for "exactly as typed". */
  | { type: 'answer'; text: string; pupil?: string | null }
  | { type: 'choose'; choice: Answer; side?: Side }
  | { type: 'play'; game: GameId; match?: MatchSetup }
  | { type: 'play-friend' }
  | { type: 'challenge'; robot: string; from: RobotPlace }
  | { type: 'go'; place: Place }
  | { type: 'guess'; kind: MysteryKind }
  | { type: 'new-player' };

export const PLAY_CALLS = {
  view: command(),
  act: command<{ turn: number; action: Action }>({ changesScreen: true }),
  prefer: command<Partial<Preferences>>({ changesScreen: true }),
  stayAwake: query(),
  cancel: query<{ job: number }>(),
  openTeacher: command<{ pin: string }>({ changesScreen: true }),
  closeTeacher: command({ changesScreen: true }),
  // A kiosk's first PIN is set before anything is unlocked; the lock guards the rest.
  setPin: command<{ pin: string }, Message>({ changesScreen: true }),
};
