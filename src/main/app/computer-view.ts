import { message } from '../../shared/i18n';
import { lessonName } from '../../shared/phrases';
import type { ComputerView, LessonView } from '../../shared/view';
import type { Session } from '../game/session';
import type { IdleClock } from '../kiosk/idle-clock';
import type { TeacherLock } from '../kiosk/teacher-lock';
import { keepsMystery } from '../lessons/facts';
import { guessOf } from '../lessons/guesses';
import type { Storage } from '../lessons/storage';
import type { SettingsStore } from '../settings/store';
import type { Launch, Offer } from './launch';
import type { RoomPause } from './pause';
import type { Players } from './players';
import type { PlayerPreferences } from './preferences';
import type { SessionRunner } from './session-runner';

interface Parts extends Storage {
  launch: Launch;
  settings: SettingsStore;
  lock: TeacherLock;
  idle: IdleClock;
  preferences: PlayerPreferences;
  players: Players;
  session: Session;
  runner: SessionRunner;
  pause: RoomPause;
  offer: Offer;
  ownerId: string;
}

function lessonView({ runner, players, notes, ownerId }: Parts): LessonView | undefined {
  const { id, facts } = runner.lesson;
  if (!facts.started) return undefined;
  return {
    name: lessonName({ id, label: facts.label }),
    listedOnly: players.listedOnly,
    guessing: keepsMystery(facts) ? { guess: guessOf(notes, id, ownerId) } : undefined,
  };
}

/** Lists what the page may know of this computer. */
export function computerView(parts: Parts, showsCountdown: boolean): ComputerView {
  const { launch, state, lock, idle, preferences, players, session, store } = parts;
  const { games, opponents, extras, match } = parts.offer;
  const isFree = players.isAtHome && !launch.opponent && !launch.rounds;
  const lastMatch = isFree ? players.profileOf(session.player)?.match : undefined;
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
    locked: !lock.unlocked,
    teacherOpen,
    projector,
    classResults: lock.showsClassResults,
    classNames: players.listed.map(({ name }) => name),
    recentPlayers: session.screen === 'welcome' ? players.recent : [],
    atHome: players.isAtHome,
    lesson: lessonView(parts),
    pausedMinutes: parts.pause.minutesLeft,
    countdown: showsCountdown ? idle.countdown : undefined,
    notSaving: failure && message('lessons.notSaving', { cause: failure }),
    hasNotices: state.values.notices.length > 0,
  };
}
