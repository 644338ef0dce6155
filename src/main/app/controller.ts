import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../../shared/contract/play';
import { message, sentences, type Translator } from '../../shared/i18n';
import type { KnockoutMove } from '../../shared/knockout';
import type { ComputerView, View } from '../../shared/view';
import type { Activity } from '../class-folder/activity';
import type { ClassFolder } from '../class-folder/class-folder';
import { carryOutErasures, hasUnfinishedErasure } from '../erasing/carry-out';
import type { Random } from '../game/random';
import type { Session } from '../game/session';
import { viewOf } from '../game/view';
import { IdleClock } from '../kiosk/idle-clock';
import { TeacherLock } from '../kiosk/teacher-lock';
import type { CurrentLesson } from '../lessons/current';
import type { LessonLibrary } from '../lessons/library';
import { Recorder } from '../lessons/recorder';
import type { LessonStore } from '../lessons/store';
import { shareMenu } from '../lessons/teaching';
import type { Notes } from '../notes/notes';
import { randomSource } from '../platform/entropy';
import { codeOf } from '../platform/errors';
import { pauseInSlices } from '../platform/job';
import { type Log, openLog } from '../platform/log';
import { LocalState } from '../settings/local-state';
import type { StoredSettings } from '../settings/schema';
import { SettingsStore } from '../settings/store';
import { KnockoutRunner } from '../knockout';
import { CaughtBugs } from './caught-bugs';
import { computerView } from './computer-view';
import { type Launch, type Offer, offerOf } from './launch';
import { RoomPause } from './pause';
import { Players } from './players';
import { PlayerPreferences } from './preferences';
import { LiveRegister } from './register';
import { Robots } from './robots';
import { SessionRunner } from './session-runner';
import { classFolderSetup, computerNameOf, openStorage } from './storage';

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
  readonly runner: SessionRunner;
  /** The mystery rule has a source of its own, so that picking it never shifts a seeded lesson. */
  readonly mysteryRandom: Random;
  readonly players = new Players(this);
  readonly preferences = new PlayerPreferences(this);
  readonly robots = new Robots(this);
  readonly bugs = new CaughtBugs(this);
  readonly pause = new RoomPause(this, () => this.#showChanges());
  readonly register = new LiveRegister(this);
  /** Called when the view changes by itself. */
  onChange = (): void => {};
  /** Called when rounds or notes arrive from other computers. */
  onPooled = (): void => {};

  #revision = 0;
  /** What the page was last given. */
  #shown?: { turn: number; computer: ComputerView };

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
      activity: () => this.activity,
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
    this.mysteryRandom = randomSource(seed);
    this.runner = new SessionRunner(this, randomSource(seed));
    this.knockout = new KnockoutRunner(this, randomSource(seed));
  }

  get session(): Session {
    return this.runner.session;
  }

  get ownerId(): string {
    return this.recorder.ownerOf(this.session);
  }

  get translator(): Translator {
    return this.preferences.translator;
  }

  get offer(): Offer {
    return offerOf(this.settings.values, this.launch, this.current.value.facts);
  }

  get computerName(): string {
    return computerNameOf(this.launch);
  }

  /** What the other computers are told of this one. */
  get activity(): Activity {
    return {
      seated: this.runner.seated,
      lesson: this.current.id,
      finishing: this.runner.isFinishing,
      unsynced: this.classFolder.status?.problem !== undefined,
      ...this.pause.activity,
    };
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
    const { session } = this;
    const computer = this.#computerView();
    this.#shown = { turn: session.turn, computer };
    const knockout = session.screen === 'knockout' && this.knockout.view(this.translator);
    return { ...viewOf(session), ...knockout, revision: this.#revision, computer };
  }

  /** A new round is on the disk by the time this returns. */
  act(turn: number, action: Action): void {
    if (this.lock.needsPin || this.#isPaused) return;
    this.runner.act(turn, action);
    this.settings.restoreIfGone();
  }

  moveInKnockout(move: KnockoutMove): void {
    if (!this.#isPaused) this.runner.moveInKnockout(move);
  }

  /** Call after anything a person did. */
  afterCommand(): void {
    this.runner.follow();
    this.idle.restart();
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
    if (change.games ?? change.opponents ?? change.extras) shareMenu(this, this.settings.values);
    if (change.storeNames === false) this.knockout.forgetNames();
  }

  dismissErased(): boolean {
    return this.runner.dismissErased();
  }

  close(): void {
    this.settings.restoreIfGone();
    this.store.flush();
    this.classFolder.open();
    this.log(this.store.failure ? 'stopped with rounds unsaved' : 'stopped');
  }

  get #isPaused(): boolean {
    return this.pause.minutesLeft !== undefined;
  }

  #handOver(): void {
    this.runner.handOver();
    this.onChange();
  }

  #openClassFolder(): void {
    const before = this.library.pool;
    this.classFolder.open(classFolderSetup(this.launch, this.settings.values));
    if (this.library.pool !== before) this.current.update();
  }

  #onPooled(): void {
    this.current.update();
    this.pause.hear();
    this.register.noteComputers();
    this.runner.dismissErased();
    this.runner.follow();
    this.onPooled();
    this.#showChanges();
  }

  /** Compares with what the page was last given, since what arrives is in place before it is told of. */
  #showChanges(): void {
    const [shown, now] = [this.#shown, { turn: this.session.turn, computer: this.#computerView() }];
    // Whoever was made to wait, or to move, has their whole idle time before them.
    const wasPaused = shown?.computer.pausedMinutes !== undefined;
    if (shown && (shown.turn !== now.turn || (wasPaused && !this.#isPaused))) this.idle.restart();
    if (!isDeepStrictEqual(shown, now)) this.onChange();
  }

  /** A projector, a knockout or a pause is watched, not touched, so it stays up and only the lock falls. */
  get #watched(): boolean {
    return (
      this.lock.projector !== undefined ||
      this.#isPaused ||
      (this.session.screen === 'knockout' && this.knockout.underWay)
    );
  }

  #idleEnded(): void {
    if (!this.#watched) return this.#handOver();
    this.lock.close();
    this.runner.noteUnattended();
    this.runner.follow();
    this.onChange();
  }

  #computerView(): ComputerView {
    const somebodyThere = this.session.screen !== 'welcome' || this.lock.teacherOpen;
    return computerView(this, somebodyThere && !this.#watched);
  }
}
