import type { Action } from '../../shared/contract/play';
import { message, sentences, type Translator } from '../../shared/i18n';
import type { KnockoutMove } from '../../shared/knockout';
import type { ComputerView, View } from '../../shared/view';
import type { ClassFolder } from '../class-folder/class-folder';
import { carryOutErasures, hasUnfinishedErasure } from '../erasing/carry-out';
import type { Random } from '../game/random';
import { act, FIRST_SESSION, nextPlayer, type Session, type SessionContext } from '../game/session';
import { viewOf } from '../game/view';
import { IdleClock } from '../kiosk/idle-clock';
import { TeacherLock } from '../kiosk/teacher-lock';
import type { CurrentLesson } from '../lessons/current';
import type { LessonLibrary } from '../lessons/library';
import { mysteryRuleOf } from '../lessons/mystery-rule';
import { Recorder } from '../lessons/recorder';
import type { LessonStore } from '../lessons/store';
import type { Notes } from '../notes/notes';
import { randomSource, seal } from '../platform/entropy';
import { codeOf } from '../platform/errors';
import { pauseInSlices } from '../platform/job';
import { type Log, openLog } from '../platform/log';
import { LocalState } from '../settings/local-state';
import type { StoredSettings } from '../settings/schema';
import { SettingsStore } from '../settings/store';
import { KnockoutRunner } from '../knockout';
import { CaughtBugs } from './caught-bugs';
import { computerView } from './computer-view';
import { type Launch, offerOf } from './launch';
import { Players } from './players';
import { PlayerPreferences } from './preferences';
import { Robots } from './robots';
import { Seats } from './seats';
import { classFolderSetup, openStorage } from './storage';

/** Joins the player's session to the settings, the lock and the lessons. */
export class AppController {
  readonly log: Log;
  readonly state: LocalState;
  readonly settings: SettingsStore;
  readonly lock: TeacherLock;
  readonly idle: IdleClock;
  readonly notes: Notes;
  readonly store: LessonStore;
  readonly library: LessonLibrary;
  readonly current: CurrentLesson;
  readonly classFolder: ClassFolder;
  readonly recorder: Recorder;
  readonly knockout: KnockoutRunner;
  /** The mystery rule has a source of its own, so that picking it never shifts a seeded lesson. */
  readonly mysteryRandom: Random;
  readonly players = new Players(this);
  readonly preferences = new PlayerPreferences(this);
  readonly robots = new Robots(this);
  readonly bugs = new CaughtBugs(this);
  /** Called when the view changes by itself. */
  onChange = (): void => {};
  /** Called when rounds or notes arrive from other computers. */
  onPooled = (): void => {};

  readonly #random: Random;
  readonly #seats = new Seats(this);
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
    const storage = openStorage(launch, this.state, {
      activity: () => ({ seated: this.settings.values.storeNames ? this.#seats.listedPupils : [] }),
      onPooled: () => this.#onPooled(),
      onError: (error) => this.log(`class folder failed: ${codeOf(error)}`),
    });
    ({
      notes: this.notes,
      store: this.store,
      library: this.library,
      current: this.current,
      classFolder: this.classFolder,
    } = storage);
    this.store.onFailure = () => {
      const { failure } = this.store;
      this.log(failure ? `rounds not saved: ${failure.id}` : 'rounds saved again');
      this.onChange();
    };
    this.recorder = new Recorder(storage, () => this.settings.values.storeNames, seed);
    [this.#random, this.mysteryRandom] = [randomSource(seed), randomSource(seed)];
    this.knockout = new KnockoutRunner(this, randomSource(seed));
  }

  get session(): Session {
    return this.#session;
  }

  get ownerId(): string {
    return this.recorder.ownerOf(this.#session);
  }

  get translator(): Translator {
    return this.preferences.translator;
  }

  /** Begins what can wait until the first screen is up. */
  async start(): Promise<void> {
    this.#openClassFolder();
    if (!hasUnfinishedErasure(this)) return;
    const problems = await carryOutErasures(this, pauseInSlices());
    for (const problem of problems.filter(({ id }) => id === 'cannotWrite'))
      this.state.tellTeacher(sentences(message('erase.unfinished'), problem));
  }

  view(): View {
    this.#revision += 1;
    const knockout = this.#session.screen === 'knockout' && this.knockout.view(this.translator);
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
    else if (before.screen === 'welcome' && after.screen !== 'welcome') this.#greet();
    if (action.type === 'play' && action.match && this.players.isAtHome && after !== before)
      this.players.remember(after.player, { match: action.match });
    this.#seats.note();
    for (const round of after.rounds.slice(before.rounds.length))
      this.recorder.record(round, after);
    this.settings.restoreIfGone();
    if (after !== before) this.robots.noteWin();
  }

  moveInKnockout(move: KnockoutMove): void {
    const before = this.#session;
    if (before.screen !== 'knockout') return;
    this.#session = { ...before, threw: this.knockout.move(move), turn: before.turn + 1 };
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
    this.preferences.giveWayTo(change);
    this.#openClassFolder();
    if (change.storeNames === false) this.knockout.forgetNames();
  }

  /** Ends the visit of a player who has been erased, or their next round would store their name again. */
  dismissErased(): boolean {
    if (!this.#seats.holdErasedPupil) return false;
    this.#session = nextPlayer(this.#session);
    this.#clearForNextPlayer();
    return true;
  }

  close(): void {
    this.settings.restoreIfGone();
    this.store.flush();
    this.classFolder.open();
    this.log(this.store.failure ? 'stopped with rounds unsaved' : 'stopped');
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
    this.#seats.note();
    this.current.update();
  }

  #greet(): void {
    this.preferences.greet();
    this.players.noteVisit(this.#session.player);
  }

  #openClassFolder(): void {
    const before = this.library.pool;
    this.classFolder.open(classFolderSetup(this.launch, this.settings.values));
    if (this.library.pool !== before) this.current.update();
  }

  #onPooled(): void {
    this.onPooled();
    if (this.dismissErased()) return this.onChange();
    const { screen, visitId, rounds } = this.#session;
    // The first player may give their name before a slow share has first been heard.
    if (screen !== 'welcome' && (visitId > 0 || rounds.length > 0)) return;
    const before = JSON.stringify(this.#computerView());
    this.current.update();
    if (JSON.stringify(this.#computerView()) !== before) this.onChange();
  }

  /** A projector or a knockout is watched, not touched, so it stays up and only the lock falls. */
  get #watched(): boolean {
    return (
      this.lock.projector !== undefined ||
      (this.#session.screen === 'knockout' && this.knockout.underWay)
    );
  }

  #idleEnded(): void {
    if (!this.#watched) return this.#handOver();
    this.lock.close();
    this.onChange();
  }

  #sessionContext(): SessionContext {
    return {
      ...offerOf(this.settings.values, this.launch, this.current.value.facts),
      random: this.#random,
      seal,
      mysteryRule: () => mysteryRuleOf(this, this.mysteryRandom),
      findRobot: (id, from) => this.robots.toChallenge(id, from),
      marksGuesses: !this.lock.kiosk,
      roll: this.players,
      translator: this.translator,
    };
  }

  #computerView(): ComputerView {
    const somebodyThere = this.#session.screen !== 'welcome' || this.lock.teacherOpen;
    return computerView(this, somebodyThere && !this.#watched);
  }
}
