import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { RoomStatus } from '../../shared/contract/room';
import { message } from '../../shared/i18n';
import { describeError, refuse } from '../platform/errors';
import type { YieldPoint } from '../platform/job';
import type { Log } from '../platform/log';
import type { LocalState } from '../settings/local-state';
import { expandPath } from '../settings/paths';
import type { SettingsStore } from '../settings/store';
import { Ledger, NO_ROOM } from '../store/ledger';
import { type StoredRecord, textOf } from '../store/record';
import type { Store } from '../store/store';
import type { Activity } from './activity';
import type { CodeBook } from './code-book';
import { Connection } from './connection';
import { RoomKeys } from './keys';
import type { Presence } from './presence';
import type { Connect } from './protocol';
import { Share } from './share';

/** How long quitting waits for the class folder. */
const CLOSING_MS = 1_500;

export interface RoomDependencies {
  store: Store;
  settings: SettingsStore;
  state: LocalState;
  codes: CodeBook;
  presence: Presence;
  log: Log;
  connect: Connect;
  /** From the command line. It overrides the setting. */
  classFolder?: string;
}

/** The room that this computer is in, if any, and its part there. It emits `change` when it has news. */
export class Room extends EventEmitter<{ change: [] }> {
  #keys?: RoomKeys;
  #code?: string;
  /** The code that a teacher has typed at a pupil's computer, until they leave. */
  #visit?: { code: string; keys: RoomKeys };
  #connection?: Connection;
  #connectedTo?: unknown;
  #activity?: Activity;
  #isPolling = false;
  #lastNews?: unknown;

  constructor(private readonly deps: RoomDependencies) {
    super();
    deps.store.subscribe(({ kinds }) => {
      if (kinds.has('room')) this.#adoptNamesSetting();
      if (deps.store.ledger.hasUnsent) this.#connection?.pollSoon();
    });
    this.followSettings();
  }

  get folder(): string | undefined {
    const { classFolder } = this.deps.settings.values;
    return this.deps.classFolder ?? (classFolder ? expandPath(classFolder) : undefined);
  }

  get isFolderFromFlag(): boolean {
    return this.deps.classFolder !== undefined;
  }

  get keys(): RoomKeys | undefined {
    return this.#keys;
  }

  get code(): string | undefined {
    return this.#code ?? this.#visit?.code;
  }

  get role(): RoomStatus['role'] {
    if (this.folder === undefined) return 'none';
    if (!this.#keys || this.isReplaced(this.#keys.id)) return 'needsKey';
    return this.#keys.canSign ? 'teacher' : 'pupil';
  }

  /** A computer with no room is its own teacher's computer. */
  get canChange(): boolean {
    return this.role !== 'pupil' || this.#visit !== undefined;
  }

  get storesNames(): boolean {
    return this.deps.settings.values.storeNames && this.#namesSetting !== false;
  }

  /** A poll that hangs reports nothing, so this has to be asked. */
  get isSilent(): boolean {
    return this.#connection?.isSilent === true;
  }

  get status(): RoomStatus {
    const { role, folder: path } = this;
    const connection = role === 'needsKey' ? undefined : this.#connection;
    const { failure } = this.deps.store.database;
    const problems = [
      role === 'needsKey' && this.#keys ? message('folder.codeReplaced') : undefined,
      connection?.problem,
      connection?.isSilent ? message('folder.silent', { path: path ?? '' }) : undefined,
      failure && message('lessons.notSaving', { cause: failure }),
    ];
    return {
      role,
      path,
      computers: connection?.isConnected ? this.deps.presence.others.length + 1 : 0,
      behind: !connection?.isConnected || connection.sync.isBehind || failure !== undefined,
      problem: problems.find(Boolean),
      skipped: connection?.sync.skipped ?? [],
    };
  }

  /** Whether a record is this room's. What was made with no room is, though it may not be sent yet. */
  includes(record: StoredRecord): boolean {
    const { store } = this.deps;
    return store.ledger.includes(record) || new Ledger(store.database, NO_ROOM).includes(record);
  }

  isReplaced(roomId: string): boolean {
    return this.deps.store.get('room', roomId)?.value.replaced === true;
  }

  requireCanChange(): void {
    if (!this.canChange) refuse(message('room.needsCode'));
  }

  /** Call after the settings or the remembered codes have changed. */
  followSettings(): void {
    const { settings, codes, presence } = this.deps;
    const { roomKey } = settings.values;
    const pupilKeys = roomKey && this.folder ? RoomKeys.ofRoomKey(roomKey) : undefined;
    const code = pupilKeys && codes.find(pupilKeys.id);
    const wanted = [this.folder, pupilKeys?.id, code];
    if (isDeepStrictEqual(wanted, this.#connectedTo)) return;
    this.#connectedTo = wanted;
    this.#code = code;
    this.#keys = code ? RoomKeys.ofCode(code) : pupilKeys;
    this.abandon();
    presence.clear();
    this.endVisit();
    if (this.#isPolling) this.#connect()?.start();
  }

  /** Begins to poll the class folder. */
  start(): void {
    if (this.#isPolling) return;
    this.#isPolling = true;
    // A teacher may have turned names off in the settings file, or with `--config`.
    if (this.role === 'teacher' && this.#namesSetting && !this.storesNames)
      this.shareNamesSetting();
    this.#connect()?.start();
  }

  /** Reads and sends all that there is. Throws a UserError if the folder can't be used. */
  async syncNow(yieldPoint: YieldPoint): Promise<void> {
    await this.#connect()?.syncNow(yieldPoint);
  }

  async close(): Promise<void> {
    const connection = this.#connection;
    this.#isPolling = false;
    this.#connection = undefined;
    await connection?.close(CLOSING_MS);
  }

  /** Stops at once, and leaves this computer's log open. */
  abandon(): void {
    this.#connection?.abandon();
    this.#connection = undefined;
  }

  /** Says what is going on at this computer. */
  announce(activity: Activity): void {
    if (!isDeepStrictEqual(activity, this.#activity)) this.#connection?.pollSoon();
    this.#activity = activity;
  }

  /** Makes this computer's "Save names" the room's. */
  shareNamesSetting(): void {
    const { store, settings } = this.deps;
    const { storeNames } = settings.values;
    if (this.#keys && this.canChange && storeNames !== this.#namesSetting)
      store.write({ kind: 'room', id: this.#keys.id, value: { storeNames } });
  }

  /** Tells the computers that have this room's key to stop using it. */
  async markReplaced(): Promise<void> {
    const { store, settings } = this.deps;
    const id = this.#keys?.id ?? '';
    const rev = Math.max(Date.now(), (store.get('room', id)?.rev ?? 0) + 1);
    const value = { storeNames: settings.values.storeNames, replaced: true };
    await this.#connect()?.sync.leaveBehind({ kind: 'room', id, rev, value });
  }

  beginVisit(code: string): void {
    const keys = RoomKeys.ofCode(code);
    this.#visit = { code, keys };
    this.deps.store.sendTo({ room: keys.id, sign: (record) => keys.sign(textOf(record)) ?? '' });
  }

  endVisit(): void {
    this.#visit = undefined;
    this.deps.store.sendTo({ room: this.#keys?.id ?? NO_ROOM });
  }

  get #namesSetting(): boolean | undefined {
    return this.#keys && this.deps.store.get('room', this.#keys.id)?.value.storeNames;
  }

  #adoptNamesSetting(): void {
    const { settings } = this.deps;
    const storeNames = this.#namesSetting;
    if (storeNames !== undefined && storeNames !== settings.values.storeNames)
      settings.update({ storeNames });
  }

  #connect(): Connection | undefined {
    const [folder, keys] = [this.folder, this.#keys];
    if (!folder || !keys) return undefined;
    const { store, state, presence, connect } = this.deps;
    return (this.#connection ??= new Connection({
      ...{ store, state, presence, keys },
      share: new Share(folder, connect),
      announcement: () =>
        this.#activity && { activity: this.#activity, keys: this.#visit?.keys ?? keys },
      onPolled: (error) => this.#onPolled(error),
    }));
  }

  #onPolled(error?: unknown): void {
    const { codes, settings, presence, log } = this.deps;
    if (error) log(`room failed: ${describeError(error)}`);
    // A laptop that is carried to another of its rooms joins that one.
    const otherRooms = this.#connection?.otherRooms ?? [];
    const code = otherRooms.length > 0 ? codes.find(...otherRooms) : undefined;
    if (code && !settings.fixed.includes('roomKey')) {
      settings.update({ roomKey: RoomKeys.ofCode(code).roomKey });
      this.followSettings();
    }
    const news = [this.status, presence.others, presence.teachers];
    const hasChanged = !isDeepStrictEqual(news, this.#lastNews);
    this.#lastNews = news;
    if (hasChanged) this.emit('change');
  }
}
