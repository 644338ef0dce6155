import type { Action } from '../../shared/contract/play';
import { message } from '../../shared/i18n';
import type { KnockoutMove } from '../../shared/knockout';
import { lessonName } from '../../shared/phrases';
import type { NextQuestion } from '../../shared/quiz';
import {
  atKnockout,
  beginAgain,
  isAskingForFriend,
  isInMidMatch,
  markWaitingGuess,
  matchOf,
} from '../game/interruptions';
import type { Random } from '../game/random';
import type { Person } from '../game/round';
import { act, nextPlayer, type Session, type SessionContext } from '../game/session';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { KnockoutRunner } from '../knockout/runner';
import { saveAnswer } from '../lessons/answers';
import type { CurrentLesson } from '../lessons/current';
import { stepToFollow } from '../lessons/following';
import { isRevealedTo, saveGuess } from '../lessons/guesses';
import { keepsMystery, type Lesson } from '../lessons/library';
import type { Offering } from '../lessons/offer';
import { noteTry } from '../lessons/tries';
import { seal } from '../platform/entropy';
import { Stopwatch } from '../platform/stopwatch';
import type { CurrentPlayer } from '../players/current-player';
import type { Players } from '../players/players';
import type { PlayerPreferences } from '../players/preferences';
import type { Recorder, Seated } from '../players/recorder';
import type { Records } from '../pupils/directory';
import { idOf } from '../pupils/guest-id';
import type { SlideShow } from '../results/slide-show';
import { nextQuestion } from '../results/task';
import type { Robots } from '../robots/robots';
import type { LessonMatches } from './lesson-matches';

/** How long a pupil who has just finished the last lesson's match is left to look at its result. */
const RESULT_SHOWN_MS = 6_000;

export interface RunnerDependencies extends Records {
  lock: TeacherLock;
  slides: SlideShow;
  current: CurrentLesson;
  offering: Offering;
  player: CurrentPlayer;
  players: Players;
  preferences: PlayerPreferences;
  recorder: Recorder;
  robots: Robots;
  knockout: KnockoutRunner;
  matches: LessonMatches;
  random: Random;
  mysteryRandom: Random;
}

/** Runs the session of whoever is at this computer, and takes it along with the room's lessons. */
export class SessionRunner {
  /** The lesson in which the player sat down, or that they last followed into. */
  #joined?: Lesson;
  #lookingAtResult?: Stopwatch;
  /** Whoever opened the knockout may be long gone. */
  #isKnockoutUnattended = false;
  /** Every view and tick asks, so the answer is kept until a record changes. */
  #question?: { basis: string; next?: NextQuestion };

  constructor(private readonly deps: RunnerDependencies) {
    deps.store.subscribe(({ deletedPupils }) => {
      this.#question = undefined;
      // A deleted pupil's next round would store their name again.
      if (deps.player.people.some((person) => deletedPupils.has(idOf(person)))) this.#showWelcome();
    });
  }

  get session(): Session {
    return this.deps.player.session;
  }

  /** The current lesson, unless the player has yet to follow into it. */
  get lesson(): Lesson {
    const { value } = this.deps.current;
    return this.#joined && this.#joined.id !== value.id ? this.#joined : value;
  }

  /** The player is in a match of the lesson before, and may play it out. */
  get isFinishing(): boolean {
    const { id, facts } = this.deps.current.value;
    return this.lesson.id !== id && !facts.called && isInMidMatch(this.session);
  }

  /** The ids under which the rounds of those at this computer are stored. */
  get seated(): string[] {
    const { player } = this.deps;
    return this.session.screen === 'knockout' ? [] : player.people.map((each) => player.idOf(each));
  }

  get knowsRule(): boolean {
    return isRevealedTo(this.deps.store, this.lesson, this.deps.player.ownerId);
  }

  /** It never breaks into a game: only the end of the lesson's own match leads on to it. */
  get nextQuestion(): NextQuestion | undefined {
    const { session, lesson, deps } = this;
    const match = matchOf(session);
    const isBusy = session.playing !== undefined && (!match?.result || match.from !== undefined);
    const hasNoPlayer = session.screen === 'welcome' || session.screen === 'knockout';
    if (!lesson.facts.readyMade || isBusy || hasNoPlayer) return undefined;
    const basis = [lesson.id, deps.player.ownerId, deps.player.pupilId].join();
    if (this.#question?.basis !== basis)
      this.#question = { basis, next: nextQuestion(deps, lesson, deps.player) };
    return this.#question.next;
  }

  act(turn: number, action: Action): void {
    const before = this.session;
    if (turn !== before.turn) return;
    const staysPut = action.type === 'new-player' || action.type === 'guess';
    if (this.#lookingAtResult && !staysPut) {
      this.#lookingAtResult = undefined;
      return this.follow();
    }

    if (action.type === 'open-quiz' || action.type === 'answer-quiz') {
      const question = this.nextQuestion?.id;
      if (!question) return;
      if (action.type === 'answer-quiz') {
        const { store, player } = this.deps;
        saveAnswer(store, this.lesson.id, player.ownerId, { question, choice: action.choice });
      }
    }

    const { players, preferences, current, robots, matches } = this.deps;
    const wasFinishing = this.isFinishing;
    const context = this.#context();
    const acted = act(before, turn, action, context);
    if (acted === before) return;
    const after = matches.applyLessonRules(before, action, acted, context);
    const leavesKnockout = this.#isKnockoutUnattended && after.screen !== 'knockout';
    if (after.visitId !== before.visitId || leavesKnockout) return this.#showWelcome();

    this.#change(after);
    if (before.screen === 'welcome' && after.screen !== 'welcome') {
      this.#joined = current.value;
      preferences.greet();
      players.noteVisit(after.player);
    }
    const [, friend] = this.deps.player.people;
    if (friend && isAskingForFriend(before)) players.noteVisit(friend);
    if (action.type === 'play' && action.match && players.isAtHome)
      players.remember(after.player, { match: action.match });
    if (action.type === 'guess' && before.screen !== 'welcome') this.#saveGuess(action);
    robots.noteWin();
    this.#noteLadderTry(before);
    if (wasFinishing && after.threw && !this.isFinishing) this.#lookingAtResult = new Stopwatch();
  }

  moveInKnockout(move: KnockoutMove): void {
    const { player, knockout } = this.deps;
    const before = this.session;
    if (before.screen !== 'knockout') return;
    player.session = { ...before, threw: knockout.move(move), turn: before.turn + 1 };
  }

  /** For the teacher, who hands the computer to the class. */
  openKnockout(): void {
    this.handOver();
    this.#change(atKnockout(this.session));
    this.#isKnockoutUnattended = true;
  }

  /** The idle time has run out on a screen that stays up. */
  noteUnattended(): void {
    this.#isKnockoutUnattended = this.session.screen === 'knockout';
    this.deps.knockout.noteUnattended();
  }

  /** Back to the welcome, locked. A match that was under way waits for its player. */
  handOver(): void {
    this.deps.lock.close();
    this.#showWelcome();
  }

  /** Takes the player into a lesson that has been started, as soon as that costs them nothing. */
  follow(): void {
    const { current, lock, slides, players } = this.deps;
    if ((this.#lookingAtResult?.elapsedMs ?? 0) >= RESULT_SHOWN_MS)
      this.#lookingAtResult = undefined;
    if (this.knowsRule) this.deps.player.session = markWaitingGuess(this.session, this.#context());
    const to = current.value;
    if (this.lesson.id === to.id) return;
    const { screen, player } = this.session;
    const { listed } = players;
    const step = stepToFollow({
      from: this.lesson,
      to,
      hasEnded: current.lastOpened?.facts.ended === true,
      screen: screen === 'knockout' || screen === 'goodbye' ? screen : 'other',
      isCovered: lock.teacherOpen || slides.place === 'here' || !!this.#lookingAtResult,
      isInMidMatch: isInMidMatch(this.session),
      isOnClassList: listed.some(({ pupil }) => pupil === player.pupil),
      hasClassList: listed.length > 0,
    });
    if (step === 'stay') return;
    if (step === 'welcome') return this.#showWelcome();
    this.#joined = to;
    if (step === 'join') return;
    const news = message('greeting.newLesson', { lesson: lessonName({ id: to.id, ...to.facts }) });
    this.#change(beginAgain(this.session, news, this.#context()));
    players.noteVisit(player);
  }

  #change(session: Session): void {
    const { player, recorder, matches } = this.deps;
    player.session = session;
    const round = session.threw ? session.rounds.at(-1) : undefined;
    if (!round) return;
    const seat = (person: Person): Seated => ({ ...person, id: player.idOf(person) });
    recorder.record(
      { ...round, match: matches.idOf(round.match) },
      { player: seat(session.player), opponent: round.friend && seat(round.friend) },
    );
    matches.noteRound(session);
  }

  #showWelcome(): void {
    this.#joined = undefined;
    this.#lookingAtResult = undefined;
    this.#isKnockoutUnattended = false;
    this.#change(nextPlayer(this.session));
    this.deps.preferences.forget();
  }

  #saveGuess({ kind }: Extract<Action, { type: 'guess' }>): void {
    const { store, player } = this.deps;
    const { lesson } = this;
    if (lesson.facts.started && !this.knowsRule) saveGuess(store, lesson, player.ownerId, kind);
  }

  /** A wrong card is a wrong try. A lost match is not, as that can be luck. */
  #noteLadderTry(before: Session): void {
    const { store, player } = this.deps;
    const { rung, met } = matchOf(this.session)?.ladder ?? {};
    const hadCards = matchOf(before)?.ladder?.cards !== undefined;
    if (!rung || met === undefined || (!met && !hadCards)) return;
    const goal = { rung, by: 'hand' } as const;
    noteTry(store, { lesson: this.lesson.id, pupil: player.ownerId, goal, isRight: met });
  }

  #context(): SessionContext {
    const { offering, lock, players, robots, preferences, current, random, mysteryRandom } =
      this.deps;
    const { facts } = this.lesson;
    return {
      ...offering.value,
      random,
      seal,
      mysteryRule: () => current.mysteryRule(mysteryRandom),
      findRobot: (id, from) => robots.toChallenge(id, from),
      marksGuesses: this.knowsRule || (!lock.kiosk && !keepsMystery(facts)),
      roll: players,
      translator: preferences.translator,
    };
  }
}
