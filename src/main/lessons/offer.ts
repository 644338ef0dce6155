import { EXTRAS, type GameId, GAMES, OPPONENTS } from '../../shared/domain';
import type { Menu } from '../../shared/ready-made-lessons';
import { playsOtherRules } from '../../shared/rule-sets';
import type { MatchSetup } from '../../shared/view';
import type { SessionContext } from '../game/session';
import type { SettingsStore } from '../settings/store';
import type { CurrentLesson } from './current';

/** What the command line asks for. */
export interface GameFlags extends Partial<MatchSetup> {
  game?: GameId;
}

export type Offer = Pick<
  SessionContext,
  'games' | 'opponents' | 'extras' | 'startGame' | 'match' | 'matchIsSet'
>;

/** What players are offered. The teacher's lesson overrides the flags, and they the settings. */
export class Offering {
  constructor(
    private readonly settings: SettingsStore,
    private readonly flags: GameFlags,
    private readonly current: CurrentLesson,
  ) {}

  get value(): Offer {
    const { flags } = this;
    const settings = this.settings.values;
    const lesson = this.current.facts;
    const onMenu = (part: keyof Menu): readonly string[] => (lesson.menu ?? settings)[part];
    const games = GAMES.filter((id) => onMenu('games').includes(id));
    const opponents = OPPONENTS.filter((id) => onMenu('opponents').includes(id));
    const rules = lesson.opponent ? lesson.rules : flags.rules;
    const able = rules && rules !== 'standard' ? opponents.filter(playsOtherRules) : opponents;
    const opponent =
      able.find((id) => id === settings.startOpponent) ?? able[0] ?? opponents[0] ?? 'fair';
    const ownStart = flags.game ?? games.find((id) => id === settings.startGame) ?? 'menu';
    return {
      games,
      opponents,
      extras: EXTRAS.filter((id) => onMenu('extras').includes(id)),
      startGame: lesson.game ?? lesson.place ?? ownStart,
      match: {
        opponent: lesson.opponent ?? flags.opponent ?? opponent,
        rounds: lesson.rounds ?? flags.rounds ?? settings.matchRounds,
        rules,
      },
      matchIsSet: lesson.readyMade !== undefined && lesson.game === 'match',
    };
  }
}
