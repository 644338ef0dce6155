import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../../shared/contract/play';
import type { KnockoutMove } from '../../shared/knockout';
import type { ComputerView, View } from '../../shared/view';
import { viewOf } from '../game/view';
import { describeError } from '../platform/errors';
import { yieldInSlices } from '../platform/job';
import { localDay } from '../platform/local-time';
import type { Activity } from '../room/activity';
import type { StoredSettings } from '../settings/schema';
import { computerView } from './computer-view';
import type { Launch } from './launch';
import { removeOldCopies } from './old-copies';
import { openParts, type Parts } from './parts';
import { upgradeIfNeeded } from './upgrading';

const TICK_MS = 500;
const TICKS_A_RETRY = 6;
/** Many records can arrive at once, and the page need hear of them only once. */
const GATHER_MS = 50;
/** Somebody who plays past midnight stays. Somebody who left yesterday doesn't. */
const LEFT_AFTER_MS = 10 * 60_000;

export interface App extends Parts {
  controller: AppController;
}

export function openApp(launch: Launch): App {
  const parts = openParts(launch);
  return { ...parts, controller: new AppController(parts) };
}

/**
 * Keeps the parts in step with each other and with the time. It emits `view` when the view has
 * changed by itself, and `stored` when anything stored or the room has.
 */
class AppController extends EventEmitter<{ view: []; stored: [] }> {
  #revision = 0;
  /** What the page was last given. */
  #shown?: { turn: number; computer: ComputerView; isKnockoutStale?: boolean };
  /** How far the upgrade of an earlier release's files has got, while it lasts. */
  #upgrading?: number;
  #upgrade?: Promise<void>;
  #hasIdleEnded = false;
  #ticks = 0;
  #lastState?: unknown;
  #gathering?: NodeJS.Timeout;
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS).unref();

  constructor(private readonly parts: Parts) {
    super();
    parts.store.subscribe(({ kinds }) => {
      if (kinds.has('deletion')) this.#removeOldCopies();
      if (kinds.has('room') && !parts.room.storesNames) parts.knockout.forgetNames();
      if (this.#shown && parts.player.session.screen === 'knockout')
        this.#shown.isKnockoutStale = true;
      this.#noteStored();
    });
    parts.room.on('change', () => {
      this.#catchUp();
      this.#noteStored();
    });
  }

  /** What the other computers are told of this one. */
  get activity(): Activity {
    const { computerName, runner, current, room, store, pause } = this.parts;
    return {
      computer: computerName,
      seated: runner.seated,
      lesson: current.id,
      teaches: room.role === 'teacher' ? current.ownId : undefined,
      finishing: runner.isFinishing,
      notSaving: store.database.hasUnsavedWrites,
      ...pause.activity,
    };
  }

  /** Takes in an earlier release's files, if there are any. Nobody can play until that is done. */
  upgrade(): Promise<void> {
    const showProgress = yieldInSlices(({ done }) => {
      this.#upgrading = done;
      this.#showChanges();
    });
    this.#upgrading ??= this.#upgrade ? undefined : 0;
    return (this.#upgrade ??= upgradeIfNeeded(this.parts, showProgress).finally(() => {
      this.#upgrading = undefined;
      this.#catchUp();
    }));
  }

  /** Begins what can wait until the first screen is up. */
  async start(): Promise<void> {
    await this.upgrade();
    this.#removeOldCopies();
    // Still due only if the app was not closed in the usual way.
    this.parts.store.database.scrubIfDue();
    this.parts.room.start();
  }

  view(): View {
    const { player, knockout, preferences } = this.parts;
    const { session } = player;
    const computer = this.#computerView();
    this.#revision += 1;
    this.#shown = { turn: session.turn, computer };
    const bracket = session.screen === 'knockout' && knockout.view(preferences.translator);
    return { ...viewOf(session), ...bracket, revision: this.#revision, computer };
  }

  /** A new round is on the disk by the time this returns. */
  act(turn: number, action: Action): void {
    const { lock, runner, settings } = this.parts;
    if (lock.needsPin || this.#isPaused || this.#upgrading !== undefined) return;
    runner.act(turn, action);
    settings.restoreIfGone();
  }

  moveInKnockout(move: KnockoutMove): void {
    if (!this.#isPaused) this.parts.runner.moveInKnockout(move);
  }

  /** Call before anything that a person does, as the computer may just have woken. */
  checkTime(): void {
    const { idle, lock, runner } = this.parts;
    const { quietMs } = idle;
    const wasLeftYesterday =
      quietMs > LEFT_AFTER_MS && localDay(Date.now() - quietMs) !== localDay();
    if (wasLeftYesterday && this.#isSomebodyThere) {
      runner.handOver();
      idle.restart();
    } else if (idle.hasRunOut && !this.#hasIdleEnded) {
      if (lock.kiosk && !this.#isWatched) runner.handOver();
      lock.close();
      runner.noteUnattended();
      if (this.#shown) this.#shown.isKnockoutStale = true;
    } else return;
    this.#hasIdleEnded = true;
    this.#catchUp();
  }

  /** Call after anything that a person did. */
  afterCommand(): void {
    this.noteLife();
    this.#follow();
  }

  noteLife(): void {
    this.parts.idle.restart();
    this.#hasIdleEnded = false;
  }

  setKiosk(on: boolean, pin?: string): void {
    this.parts.lock.setKiosk(on, pin);
    this.#handOver();
  }

  /** For a second launch with `--kiosk`. */
  enterKioskForThisRun(): void {
    if (this.parts.lock.kiosk) return;
    this.parts.lock.enterForThisRun();
    this.#handOver();
  }

  changeSettings(change: Partial<StoredSettings>): void {
    const { settings, preferences, room, teaching, knockout } = this.parts;
    settings.update(change);
    preferences.giveWayTo(change);
    room.followSettings();
    const isSameRoom = change.roomKey === undefined;
    if (change.storeNames !== undefined && isSameRoom) room.shareNamesSetting();
    if (change.storeNames === false) knockout.forgetNames();
    if ((change.games ?? change.opponents ?? change.extras) && room.canChange) teaching.shareMenu();
    this.#noteStored();
  }

  /** Waits a moment at most, to close this computer's log in the class folder. */
  async close(): Promise<void> {
    const { settings, room, store, log } = this.parts;
    clearInterval(this.#ticker);
    settings.restoreIfGone();
    store.database.retry();
    log(store.database.hasUnsavedWrites ? 'stopped with records unsaved' : 'stopped');
    await room.close();
    clearTimeout(this.#gathering);
    store.database.scrubIfDue();
  }

  get #isPaused(): boolean {
    return this.parts.pause.minutesLeft !== undefined;
  }

  get #isSomebodyThere(): boolean {
    const { player, lock } = this.parts;
    return player.session.screen !== 'welcome' || lock.teacherOpen;
  }

  /** Slides, a knockout or a pause are watched, not touched, so they stay up and only the lock falls. */
  get #isWatched(): boolean {
    const { slides, player, knockout } = this.parts;
    const isKnockout = player.session.screen === 'knockout' && knockout.underWay;
    return slides.place === 'here' || this.#isPaused || isKnockout;
  }

  #handOver(): void {
    this.parts.runner.handOver();
    this.noteLife();
    this.#catchUp();
  }

  /** Everything that depends on time is checked here, so that none of it hangs on a timer. */
  #tick(): void {
    const { store, current, pause, room, log } = this.parts;
    this.#ticks += 1;
    if (this.#ticks % TICKS_A_RETRY === 0) store.refresh();
    this.checkTime();
    this.#catchUp();
    const { failure } = store.database;
    const state = {
      lesson: current.id,
      pause: pause.minutesLeftInRoom,
      failure,
      isSilent: room.isSilent,
    };
    if (isDeepStrictEqual(state, (this.#lastState ??= state))) return;
    if (failure) log(`records not saved: ${failure.id}`);
    this.#lastState = state;
    this.#noteStored();
  }

  #noteStored(): void {
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.#catchUp();
      this.emit('stored');
    }, GATHER_MS).unref();
  }

  #follow(): void {
    const { lock, room, pause, runner } = this.parts;
    pause.follow();
    runner.follow();
    room.announce(this.activity);
    if (!lock.teacherOpen) room.endVisit();
  }

  #catchUp(): void {
    this.#follow();
    this.#showChanges();
  }

  #showChanges(): void {
    const shown = this.#shown;
    if (!shown) return;
    const now = { turn: this.parts.player.session.turn, computer: this.#computerView() };
    // Whoever was made to wait, or to move, has their whole idle time before them.
    const wasPaused = shown.computer.pausedMinutes !== undefined;
    const wasMoved = shown.turn !== now.turn && this.#isSomebodyThere;
    if (wasMoved || (wasPaused && !this.#isPaused)) this.noteLife();
    if (isDeepStrictEqual(shown, now)) return;
    this.#shown = now;
    this.emit('view');
  }

  #computerView(): ComputerView {
    const showsCountdown = this.#isSomebodyThere && !this.#isWatched;
    return { ...computerView(this.parts, showsCountdown), upgrading: this.#upgrading };
  }

  #removeOldCopies(): void {
    const { launch, store, state, log } = this.parts;
    removeOldCopies(launch.folder, store).then(
      (problems) => problems.forEach((problem) => state.tellTeacher(problem)),
      (error) => log(`old copies not removed: ${describeError(error)}`),
    );
  }
}
