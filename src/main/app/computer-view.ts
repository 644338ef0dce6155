import { message } from '../../shared/i18n';
import type { ComputerView } from '../../shared/view';
import type { Session } from '../game/session';
import type { IdleClock } from '../kiosk/idle-clock';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { Storage } from '../lessons/storage';
import type { SettingsStore } from '../settings/store';
import { type Launch, offerOf } from './launch';
import type { Players } from './players';
import type { PlayerPreferences } from './preferences';

interface Parts extends Storage {
  launch: Launch;
  settings: SettingsStore;
  lock: TeacherLock;
  idle: IdleClock;
  preferences: PlayerPreferences;
  players: Players;
  session: Session;
}

/** Lists what the page may know of this computer. */
export function computerView(parts: Parts, showsCountdown: boolean): ComputerView {
  const { launch, settings, state, lock, idle, preferences, players, session, current, store } =
    parts;
  const { games, opponents, extras, match } = offerOf(settings.values, launch, current.value.facts);
  const isFree = players.isAtHome && !launch.opponent && !launch.rounds;
  const lastMatch = isFree ? players.profileOf(session.player)?.match : undefined;
  const { textSize, motion } = settings.values;
  const { kiosk, needsPin, teacherOpen, projector } = lock;
  const { failure } = store;
  return {
    ...preferences.values,
    games,
    opponents,
    extras,
    match: lastMatch && opponents.includes(lastMatch.opponent) ? lastMatch : match,
    seed: launch.seed,
    kiosk,
    needsPin,
    teacherOpen,
    projector,
    classResults: lock.showsClassResults,
    classNames: players.listed.map(({ name }) => name),
    recentPlayers: session.screen === 'welcome' ? players.recent : [],
    atHome: players.isAtHome,
    textSize,
    motion,
    countdown: showsCountdown ? idle.countdown : undefined,
    notSaving: failure && message('lessons.notSaving', { cause: failure }),
    hasNotices: state.values.notices.length > 0,
  };
}
