import { message } from '../../shared/i18n';
import { lessonName } from '../../shared/phrases';
import type { ComputerView, LessonView } from '../../shared/view';
import { isAskingForFriend } from '../game/interruptions';
import { groupOf } from '../lessons/groups';
import { guessOf } from '../lessons/guesses';
import { keepsMystery } from '../lessons/library';
import type { Parts } from './parts';

function lessonView(parts: Parts): LessonView | undefined {
  const { runner, players, store, player } = parts;
  const { id, facts } = runner.lesson;
  if (!facts.started) return undefined;
  const [seated] = runner.seated;
  const group = facts.hasDiceGroups && seated ? groupOf(parts, runner.lesson, seated) : undefined;
  const isGuessing = keepsMystery(facts) && !runner.knowsRule;
  return {
    name: lessonName({ id, label: facts.label }),
    instructions: facts.instructions,
    groupTask: group && message(`groups.tasks.${group}`),
    listedOnly: players.listedOnly,
    guessing: isGuessing ? { guess: guessOf(store, id, player.ownerId) } : undefined,
    nextQuestion: runner.nextQuestion,
  };
}

/** Lists what the page may know of this computer. */
export function computerView(parts: Parts, showsCountdown: boolean): ComputerView {
  const { launch, state, lock, idle, preferences, players, playerPictures, store, room } = parts;
  const { session } = parts.player;
  const { games, opponents, extras, match } = parts.offering.value;
  const isFree = players.isAtHome && !launch.opponent && !launch.rounds && !launch.rules;
  const lastMatch = isFree ? players.profileOf(session.player)?.match : undefined;
  const asksWho =
    session.screen === 'welcome' || session.screen === 'knockout' || isAskingForFriend(session);
  const { kiosk, needsPin, teacherOpen } = lock;
  const { failure } = store.database;
  const recentPlayers = asksWho ? players.recent : [];
  const needsRoomSetUp = room.role === 'needsKey';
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
    slides: parts.slides.place,
    classResults: lock.showsClassResults,
    classNames: players.listed.map(({ name }) => name),
    recentPlayers,
    pictures: playerPictures.shownWith(recentPlayers),
    canChoosePicture: playerPictures.canChoose,
    atHome: players.isAtHome,
    lesson: lessonView(parts),
    pausedMinutes: parts.pause.minutesLeft,
    countdown: showsCountdown ? idle.countdown : undefined,
    notSaving: failure && message('lessons.notSaving', { cause: failure }),
    needsRoomSetUp,
    hasNotices: state.values.notices.length > 0 || (kiosk && needsRoomSetUp),
  };
}
