import type { Action } from '../../shared/contract/play';
import { message, type Translator } from '../../shared/i18n';
import type { KnockoutMove } from '../../shared/knockout';
import { lessonName } from '../../shared/phrases';
import { atKnockout, beginAgain, isInMidMatch, markWaitingGuess } from '../game/interruptions';
import type { Random } from '../game/random';
import { act, FIRST_SESSION, nextPlayer, type Session, type SessionContext } from '../game/session';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { KnockoutRunner } from '../knockout';
import type { Lesson } from '../lessons/current';
import { keepsMystery } from '../lessons/facts';
import { saveGuess } from '../lessons/guesses';
import { mysteryRuleOf } from '../lessons/mystery-rule';
import type { Recorder } from '../lessons/recorder';
import type { Storage } from '../lessons/storage';
import { seal } from '../platform/entropy';
import type { Offer } from './launch';
import { LessonMatches } from './lesson-matches';
import { type Players, unlessDiskRefuses } from './players';
import type { PlayerPreferences } from './preferences';
import type { Robots } from './robots';
import { Seats } from './seats';

/** How long a pupil who has just finished the last lesson's match is left to look at its result. */
const RESULT_SHOWN_MS = 6_000;

interface Surroundings extends Storage {
  readonly lock: TeacherLock;
  readonly recorder: Recorder;
  readonly knockout: KnockoutRunner;
  readonly players: Players;
  readonly preferences: PlayerPreferences;
  readonly robots: Robots;
  readonly offer: Offer;
  readonly translator: Translator;
  readonly mysteryRandom: Random;
  readonly session: Session;
  onChange(): void;
}

/** Runs the session of whoever is at this computer, and takes it along with the room's lessons. */
export class SessionRunner {
  #session = FIRST_SESSION;
  /** The lesson in which the player sat down, or that they last followed into. */
  #joined?: Lesson;
  #lookingAtResult?: NodeJS.Timeout;
  /** Whoever opened the knockout may be long gone. */
  #isKnockoutUnattended = false;
  readonly #seats: Seats;
  readonly #matches: LessonMatches;

  constructor(
    private readonly app: Surroundings,
    private readonly random: Random,
  ) {
    this.#seats = new Seats(app);
    this.#matches = new LessonMatches(app);
  }

  get session(): Session {
    return this.#session;
  }

  /** The current lesson, unless the player has yet to follow into it. */
  get lesson(): Lesson {
    const { value } = this.app.current;
    return this.#joined && this.#joined.id !== value.id ? this.#joined : value;
  }

  /** The player is in a match of the lesson before, and may play it out. */
  get isFinishing(): boolean {
    const { id, facts } = this.app.current.value;
    return this.lesson.id !== id && !facts.called && isInMidMatch(this.#session);
  }

  /** The ids under which the rounds of those at this computer are stored. */
  get seated(): string[] {
    const { visitId, screen } = this.#session;
    const people = screen === 'knockout' ? [] : this.#seats.people;
    return people.map((player) => this.app.recorder.pupilOf({ visitId, player }));
  }

  act(turn: number, action: Action): void {
    const before = this.#session;
    if (turn !== before.turn) return;
    const staysPut = action.type === 'new-player' || action.type === 'guess';
    if (this.#lookingAtResult && !staysPut) return this.#stopLookingAtResult();

    const { players, preferences, current, robots } = this.app;
    const wasFinishing = this.isFinishing;
    const acted = act(before, turn, action, this.#context());
    if (acted === before) return;
    if (acted.playing?.match !== before.playing?.match && current.value.facts.started)
      this.#keepIfOwed(before, action);
    const after = this.#matches.steer(before, action, acted);
    const leavesKnockout = this.#isKnockoutUnattended && after.screen !== 'knockout';
    if (after.visitId !== before.visitId || leavesKnockout) return this.#showWelcome();

    this.#change(after);
    if (before.screen === 'welcome' && after.screen !== 'welcome') {
      this.#joined = current.value;
      preferences.greet();
      players.noteVisit(after.player);
    }
    if (action.type === 'play' && action.match && players.isAtHome)
      players.remember(after.player, { match: action.match });
    if (action.type === 'guess' && before.screen !== 'welcome') this.#saveGuess(action);
    robots.noteWin();
    if (wasFinishing && after.threw && !this.isFinishing) this.#lookAtResult();
  }

  moveInKnockout(move: KnockoutMove): void {
    const before = this.#session;
    if (before.screen !== 'knockout') return;
    this.#session = { ...before, threw: this.app.knockout.move(move), turn: before.turn + 1 };
  }

  /** For the teacher, who hands the computer to the class. */
  openKnockout(): void {
    this.handOver();
    this.#change(atKnockout(this.#session));
    this.#isKnockoutUnattended = true;
  }

  /** The idle time has run out on a screen that stays up. */
  noteUnattended(): void {
    this.#isKnockoutUnattended = this.#session.screen === 'knockout';
  }

  /** Back to the welcome, locked. A match that was under way waits for its player. */
  handOver(): void {
    this.app.lock.close();
    this.#matches.keep(this.#session, this.lesson.id);
    this.#showWelcome();
  }

  /** Ends the visit of a player who has been erased, or their next round would store their name again. */
  dismissErased(): boolean {
    if (!this.#seats.holdErasedPupil) return false;
    this.#showWelcome();
    return true;
  }

  /** Takes the player into a lesson that has been started, as soon as that costs them nothing. */
  follow(): void {
    const { current, lock, players } = this.app;
    const [from, to] = [this.lesson, current.value];
    if (from.facts.revealed) this.#session = markWaitingGuess(this.#session, this.#context());
    const isCovered = lock.teacherOpen || lock.projector !== undefined;
    if (from.id === to.id || isCovered || this.#lookingAtResult) return;
    const { screen, player } = this.#session;
    if (!to.facts.started || screen === 'knockout') return void (this.#joined = to);
    if (this.isFinishing) return;

    const isListed = players.listed.some(({ pupil }) => pupil === player.pupil);
    const isNewClass = to.facts.classId !== undefined && to.facts.classId !== from.facts.classId;
    if (screen === 'goodbye' || (!isListed && (isNewClass || players.listedOnly)))
      return this.#showWelcome();
    this.#joined = to;
    const news = message('greeting.newLesson', { lesson: lessonName({ id: to.id, ...to.facts }) });
    this.#change(beginAgain(this.#session, news, this.#context()));
    players.noteVisit(player);
  }

  #change(session: Session): void {
    this.#session = session;
    this.#seats.note();
    const round = session.threw ? session.rounds.at(-1) : undefined;
    if (round) this.app.recorder.record(round, session);
  }

  #showWelcome(): void {
    clearTimeout(this.#lookingAtResult);
    [this.#joined, this.#lookingAtResult, this.#isKnockoutUnattended] = [
      undefined,
      undefined,
      false,
    ];
    this.#change(nextPlayer(this.#session));
    this.app.preferences.forget();
    this.app.current.update();
  }

  /** In a lesson, a match waits for a pupil who hands over, and for one who has no other. */
  #keepIfOwed(before: Session, { type }: Action): void {
    const { id, facts } = this.lesson;
    if (type === 'new-player' || facts.oneMatch) this.#matches.keep(before, id);
  }

  #lookAtResult(): void {
    this.#lookingAtResult = setTimeout(() => {
      this.#stopLookingAtResult();
      this.app.onChange();
    }, RESULT_SHOWN_MS);
  }

  #stopLookingAtResult(): void {
    clearTimeout(this.#lookingAtResult);
    this.#lookingAtResult = undefined;
    this.follow();
  }

  #saveGuess({ kind }: Extract<Action, { type: 'guess' }>): void {
    const { notes, recorder } = this.app;
    const { id, facts } = this.lesson;
    if (facts.started && !facts.revealed)
      unlessDiskRefuses(() => saveGuess(notes, id, recorder.ownerOf(this.#session), kind));
  }

  #context(): SessionContext {
    const { offer, lock, players, robots, translator, mysteryRandom } = this.app;
    const { facts } = this.lesson;
    return {
      ...offer,
      random: this.random,
      seal,
      mysteryRule: () => mysteryRuleOf(this.app, mysteryRandom),
      findRobot: (id, from) => robots.toChallenge(id, from),
      marksGuesses: facts.revealed === true || (!lock.kiosk && !keepsMystery(facts)),
      roll: players,
      translator,
    };
  }
}
