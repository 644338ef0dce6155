import { type Message, message } from '../../shared/i18n';
import { refuse, UserError } from '../platform/errors';
import { type YieldPoint, yieldInSlices } from '../platform/job';
import type { LocalState } from '../settings/local-state';
import { NO_ROOM } from '../store/ledger';
import { roomIdsIn } from './layout';
import { type Announcement, Sync, type SyncDependencies } from './sync';

/** File watching is unreliable on shares. */
const POLL_MS = 500;
/** Lets a burst of rounds be sent together. */
const GATHER_MS = 100;
const ROWS_A_STEP = 2_000;

export interface ConnectionDependencies extends SyncDependencies {
  state: LocalState;
  /** What this computer says of itself now. */
  announcement(): Announcement | undefined;
  /** `error` is given for a fault of the program, as opposed to one of the folder. */
  onPolled(error?: unknown): void;
}

/** Keeps one room's sync going, one poll at a time. */
export class Connection {
  readonly sync: Sync;
  /** Why the last poll failed. */
  problem?: Message;
  /** Set while the folder is found to hold only these other rooms. */
  otherRooms: string[] = [];
  #hasJoined = false;
  #lastPoll: Promise<unknown> = Promise.resolve();
  /** Set between polls. */
  #timer?: NodeJS.Timeout;
  #isStopped = false;
  #hasNews = false;

  constructor(private readonly deps: ConnectionDependencies) {
    this.sync = new Sync(deps);
  }

  get isSilent(): boolean {
    return this.deps.share.isSilent;
  }

  get isConnected(): boolean {
    return this.#hasJoined && !this.problem && !this.isSilent;
  }

  start(): void {
    this.#pollAfter(0);
  }

  /** For news that should not wait for the next poll. */
  pollSoon(): void {
    if (this.#timer && !this.#hasNews) this.#pollAfter(GATHER_MS);
    this.#hasNews = true;
  }

  /** Reads and sends all that there is. Throws a UserError if the folder can't be used. */
  async syncNow(yieldPoint: YieldPoint): Promise<void> {
    this.sync.lookAgain();
    await this.deps.share.unlessSilent(async () => {
      while (await this.#poll(yieldPoint)) await yieldPoint(() => ({ done: 0 }));
    });
  }

  /** Closes this computer's log, if the folder answers in time. */
  async close(patienceMs: number): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    let timer: NodeJS.Timeout | undefined;
    const closing = this.#lastPoll.then(() =>
      this.#hasJoined ? this.sync.close(yieldInSlices()) : undefined,
    );
    const timeUp = new Promise((resolve) => (timer = setTimeout(resolve, patienceMs)));
    await Promise.race([closing.catch(() => {}), timeUp]);
    clearTimeout(timer);
    this.deps.share.close();
  }

  /** Ends at once. The log stays open, as after a power cut. */
  abandon(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    this.deps.share.close();
  }

  #pollAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    if (!this.#isStopped) this.#timer = setTimeout(() => void this.#pollAndGoOn(), milliseconds);
  }

  async #pollAndGoOn(): Promise<void> {
    this.#timer = undefined;
    this.#hasNews = false;
    const hasMore = await this.#poll(yieldInSlices()).catch(() => false);
    const restMs = this.#hasNews ? GATHER_MS : POLL_MS;
    this.#pollAfter(hasMore ? 1 : this.problem ? 4 * POLL_MS : restMs);
  }

  #poll(yieldPoint: YieldPoint): Promise<boolean> {
    const poll = this.#lastPoll.then(() => this.#pollAlone(yieldPoint));
    this.#lastPoll = poll.catch(() => {});
    return poll;
  }

  async #pollAlone(yieldPoint: YieldPoint): Promise<boolean> {
    const { announcement, onPolled } = this.deps;
    if (this.#isStopped) return false;
    let fault: unknown;
    try {
      await this.#checkFolder(yieldPoint);
      const hasMore = await this.sync.poll(announcement(), yieldPoint);
      this.problem = undefined;
      return hasMore;
    } catch (error) {
      fault = error instanceof UserError ? undefined : error;
      this.problem = error instanceof UserError ? error.detail : message('request.failed');
      throw error;
    } finally {
      if (!this.#isStopped) onPolled(fault);
    }
  }

  async #checkFolder(yieldPoint: YieldPoint): Promise<void> {
    const { share, state, keys } = this.deps;
    const { folder } = share;
    const { mounted } = await share.call('inspect');
    const last = state.values.room;
    const wasMounted = last?.folder === folder && last.mounted;
    // Where a drive was mounted, an empty folder on this computer's own disk is left.
    if (wasMounted && mounted === false) refuse(message('folder.gone', { path: folder }));
    if (!this.#hasJoined) await this.#join(yieldPoint);
    this.#hasJoined = true;
    state.update({
      room: { id: keys.id, folder, asTeacher: keys.canSign, mounted: wasMounted || mounted },
    });
  }

  /** The room gets what this computer made with no room, or under the room's last code. */
  async #join(yieldPoint: YieldPoint): Promise<void> {
    const { share, state, keys, store } = this.deps;
    const last = state.values.room;
    const earlier = last?.folder === share.folder ? last.id : undefined;
    const rooms = roomIdsIn(await share.call('listLogs'));
    const isOurs = rooms.length === 0 || rooms.includes(keys.id);
    this.otherRooms = isOurs ? [] : rooms.filter((id) => id !== earlier);
    if (this.otherRooms.length > 0 && earlier !== keys.id)
      refuse(message('folder.otherRoom', { path: share.folder }));

    const { ledger } = store;
    const hasNewCode = earlier !== undefined && earlier !== keys.id;
    if (hasNewCode) ledger.takeLogsOf(earlier);
    for (const room of hasNewCode ? [earlier, NO_ROOM] : [NO_ROOM])
      while (ledger.takeUnsentOf(room, ROWS_A_STEP)) await yieldPoint(() => ({ done: 0 }));
    ledger.sendMissingDeletions();
    this.sync.restart({ fromStart: keys.canSign && last?.asTeacher === false });
  }
}
