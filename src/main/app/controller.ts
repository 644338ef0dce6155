import type { Action } from '../../shared/contract/play';
import type { Translator } from '../../shared/i18n';
import type { KnockoutMove } from '../../shared/knockout';
import type { ComputerView, View } from '../../shared/view';
import type { Random } from '../game/random';
import { act, FIRST_SESSION, nextPlayer, type Session, type SessionContext } from '../game/session';
import { viewOf } from '../game/view';
import { IdleClock } from '../kiosk/idle-clock';
import { TeacherLock } from '../kiosk/teacher-lock';
import { Lessons } from '../lessons/lessons';
import type { Notes } from '../notes/notes';
import { randomSource, seal } from '../platform/entropy';
import { type Log, openLog } from '../platform/log';
import { LocalState } from '../settings/local-state';
import type { StoredSettings } from '../settings/schema';
import { SettingsStore } from '../settings/store';
import { Tournament } from '../knockout';
import { computerView } from './computer-view';
import { type Launch, offerOf } from './launch';
import { PlayerPreferences } from './preferences';
import { Robots } from './robots';

/** Joins the player's session to the settings, the lock and the lessons. */
export class AppController {
  readonly log: Log;
  readonly state: LocalState;
  readonly settings: SettingsStore;
  readonly lock: TeacherLock;
  readonly idle: IdleClock;
  readonly preferences: PlayerPreferences;
  readonly lessons: Lessons;
  readonly tournament: Tournament;
  readonly robots = new Robots(this);
  /** Called when the view changes by itself. */
  onChange = (): void => {};
  /** Called when rounds or notes arrive from other computers. */
  onPooled = (): void => {};

  readonly #random: Random;
  #session = FIRST_SESSION;
  #revision = 0;

  constructor(readonly launch: Launch) {
    const { folder, config = {}, seed, kiosk = false } = launch;
    this.log = openLog(folder);
    this.state = new LocalState(folder, this.log);
    this.settings = new SettingsStore(folder, config, (notice) => this.state.tellTeacher(notice));
    this.lock = new TeacherLock(this.settings, this.state, this.log, kiosk);
    this.idle = new IdleClock(this.lock, this.settings, {
      onTick: () => this.onChange(),
      onEnd: () => this.#idleEnded(),
    });
    this.preferences = new PlayerPreferences(this.settings, this.lock, launch);
    this.lessons = new Lessons({
      ...launch,
      state: this.state,
      settings: this.settings,
      onFailure: (failure) => {
        this.log(failure ? `rounds not saved: ${failure.id}` : 'rounds saved again');
        this.onChange();
      },
      onPooled: () => this.#hearRoom(),
    });
    this.#random = randomSource(seed);
    this.tournament = new Tournament(this.lessons, this.settings, randomSource(seed));
  }

  get session(): Session {
    return this.#session;
  }

  get notes(): Notes {
    return this.lessons.notes;
  }

  get ownerId(): string {
    return this.lessons.ownerOf(this.#session);
  }

  get translator(): Translator {
    return this.preferences.translator;
  }

  /** Begins what can wait until the first screen is up. */
  start(): void {
    this.lessons.openClassFolder();
  }

  view(): View {
    this.#revision += 1;
    const knockout = this.#session.screen === 'knockout' && this.tournament.view(this.translator);
    return {
      ...viewOf(this.#session),
      ...knockout,
      revision: this.#revision,
      computer: this.#computerView(),
    };
  }

  /** A new round is on the disk by the time this returns. */
  act(turn: number, action: Action): void {
    if (this.lock.needsPin) return;
    const before = this.#session;
    const after = (this.#session = act(before, turn, action, this.#sessionContext()));
    if (after.visitId !== before.visitId) this.#clearForNextPlayer();
    for (const round of after.rounds.slice(before.rounds.length)) this.lessons.record(round, after);
    this.settings.restoreIfGone();
    if (after !== before) this.robots.noteWin();
  }

  moveInKnockout(move: KnockoutMove): void {
    const before = this.#session;
    if (before.screen !== 'knockout') return;
    this.#session = { ...before, threw: this.tournament.move(move), turn: before.turn + 1 };
  }

  setKiosk(on: boolean, pin?: string): void {
    this.lock.setKiosk(on, pin);
    this.#handOver();
  }

  /** For a second launch with `--kiosk`. */
  enterKioskForThisRun(): void {
    if (this.lock.kiosk) return;
    this.lock.enterForThisRun();
    this.#handOver();
  }

  changeSettings(change: Partial<StoredSettings>): void {
    this.settings.update(change);
    this.preferences.forget();
    this.lessons.openClassFolder();
    if (change.storeNames === false) this.tournament.forgetNames();
  }

  close(): void {
    this.settings.restoreIfGone();
    this.lessons.close();
    this.log(this.lessons.store.failure ? 'stopped with rounds unsaved' : 'stopped');
  }

  /** Back to the welcome, locked, with nothing left of the last player. */
  #handOver(): void {
    this.lock.close();
    this.#session = nextPlayer(this.#session);
    this.#clearForNextPlayer();
    this.onChange();
  }

  #clearForNextPlayer(): void {
    this.preferences.forget();
    this.lessons.follow();
  }

  #hearRoom(): void {
    this.onPooled();
    const { screen, visitId, rounds } = this.#session;
    // The first player may give their name before a slow share has first been heard.
    if (screen !== 'welcome' && (visitId > 0 || rounds.length > 0)) return;
    const before = JSON.stringify(this.#computerView());
    this.lessons.follow();
    if (JSON.stringify(this.#computerView()) !== before) this.onChange();
  }

  /** A projector or a knockout is watched, not touched, so it stays up and only the lock falls. */
  get #watched(): boolean {
    return (
      this.lock.projector !== undefined ||
      (this.#session.screen === 'knockout' && this.tournament.underWay)
    );
  }

  #idleEnded(): void {
    if (!this.#watched) return this.#handOver();
    this.lock.close();
    this.onChange();
  }

  #sessionContext(): SessionContext {
    return {
      ...offerOf(this.settings.values, this.launch, this.lessons.lesson.facts),
      random: this.#random,
      seal,
      mysteryRule: () => this.lessons.mysteryRule(),
      findRobot: (id, from) => this.robots.toChallenge(id, from),
      marksGuesses: !this.lock.kiosk,
      roll: this.lessons.roll,
      translator: this.translator,
    };
  }

  #computerView(): ComputerView {
    const somebodyThere = this.#session.screen !== 'welcome' || this.lock.teacherOpen;
    return computerView(this, somebodyThere && !this.#watched);
  }
}
