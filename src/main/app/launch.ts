import { EXTRAS, type GameId, GAMES, OPPONENTS } from '../../shared/domain';
import type { LanguageCode } from '../../shared/i18n';
import type { Menu } from '../../shared/ready-made-lessons';
import type { Settings } from '../../shared/settings';
import type { MatchSetup } from '../../shared/view';
import type { SessionContext } from '../game/session';
import type { Connect } from '../class-folder/protocol';
import type { Facts } from '../lessons/format';
import type { StoredSettings } from '../settings/schema';

/** How the app was started. */
export interface Launch extends Partial<MatchSetup> {
  folder: string;
  config?: Partial<StoredSettings>;
  game?: GameId;
  seed?: number;
  kiosk?: boolean;
  classFolder?: string;
  /** Starts the process that talks to the class folder. */
  connect?: Connect;
  /** This computer's name, for the teacher to find it by. */
  computerName?: string;
  language?: LanguageCode;
  /** Best first, as tags such as `pt-BR`. */
  systemLanguages?: readonly string[];
}

export type Offer = Pick<
  SessionContext,
  'games' | 'opponents' | 'extras' | 'startGame' | 'match' | 'matchIsSet'
>;

/** What players are offered. The teacher's lesson outranks the flags, and they the settings. */
export function offerOf(settings: Settings, launch: Launch, lesson: Facts): Offer {
  const onMenu = (part: keyof Menu): string[] => lesson.menu?.[part].split(' ') ?? settings[part];
  const games = GAMES.filter((id) => onMenu('games').includes(id));
  const opponents = OPPONENTS.filter((id) => onMenu('opponents').includes(id));
  const opponent = opponents.find((id) => id === settings.startOpponent) ?? opponents[0] ?? 'fair';
  const ownStart = launch.game ?? games.find((id) => id === settings.startGame) ?? 'menu';
  return {
    games,
    opponents,
    extras: EXTRAS.filter((id) => onMenu('extras').includes(id)),
    startGame: lesson.game ?? lesson.place ?? ownStart,
    match: {
      opponent: lesson.opponent ?? launch.opponent ?? opponent,
      rounds: lesson.rounds ?? launch.rounds ?? settings.matchRounds,
    },
    matchIsSet: lesson.readyMade !== undefined && lesson.game === 'match',
  };
}
