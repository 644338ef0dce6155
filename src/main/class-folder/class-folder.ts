import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { FolderStatus } from '../../shared/contract/lessons';
import { type Message, message } from '../../shared/i18n';
import type { Storage } from '../lessons/storage';
import { freshId } from '../platform/entropy';
import { refuse, UserError } from '../platform/errors';
import { PRESENT } from './layout';
import type { PresenceInfo } from './presence-format';
import type { Connect } from './protocol';
import { Schedule } from './schedule';
import type { Setup } from './setup';
import { Share } from './share';
import { Sync, type SyncListener } from './sync';

/** File watching is unreliable on shares. */
const POLL_MS = 500;
/** Lets a burst of rounds be copied together. */
const GATHER_MS = 100;
const LOOK_FOR_OWN_FOLDER_MS = 5_000;

const folderFor = (room: string): string => `room-${room.slice(0, 8)}`;

/** The class folder, if there is one: it starts, paces and stops the exchange with it. */
export class ClassFolder {
  #setup?: Setup;
  #sync?: Sync;
  /** Set between polls. */
  #timer?: NodeJS.Timeout;
  #lookForOwnFolder = new Schedule();
  readonly #ofThisRoom = new Set<string | undefined>();

  constructor(
    private readonly storage: Storage,
    private readonly connect: Connect | undefined,
    private readonly listener: SyncListener,
  ) {}

  get status(): FolderStatus | undefined {
    return this.#sync && { ...this.#sync.status, otherRoom: this.#otherHost?.name };
  }

  /** Until then, an erasure or a class may not have been heard of. */
  get hasReadNotes(): boolean {
    return !this.#sync || this.#sync.notes.hasReadAll || this.#sync.status.problem !== undefined;
  }

  /** What the other computers that are running say of themselves. */
  get others(): PresenceInfo[] {
    return this.#sync?.others ?? [];
  }

  /** Starts, changes or with nothing stops the exchange. */
  open(setup?: Setup): void {
    if (isDeepStrictEqual(setup, this.#setup)) return;
    this.#setup = setup;
    this.#start(setup?.classFolder);
  }

  /** One of this computer's lesson files or notes has been written. */
  send(path: string): void {
    this.#sync?.send(path);
    this.pollSoon();
  }

  /** For news that should not wait for the next poll. */
  pollSoon(): void {
    if (this.#sync && this.#timer) this.#pollAfter(GATHER_MS, this.#sync);
  }

  /** Reads every note, and carries out this computer's erasures there. Says what may be left. */
  async catchUpNow(): Promise<Message[]> {
    const sync = this.#sync;
    if (!sync) return [];
    try {
      await sync.share.unlessSilent(async () => {
        await sync.share.call('inspect', sync.share.folder);
        const { computers, problem } = sync.status;
        if (computers === 0 && problem) refuse(problem);
        // The others must hear of an erasure before they see their copies change.
        await sync.write();
        await sync.catchUp.runAll();
      });
      return [...sync.catchUp.leftBySweep, ...sync.notes.problems];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return [message('erase.folderLater')];
    }
  }

  /** The teacher says that the other computer which started a lesson is one of theirs. */
  acceptOtherHost(): void {
    this.#ofThisRoom.add(this.#otherHost?.hosts);
  }

  /**
   * Makes a folder inside the class folder. Computers that were set up from the same settings file
   * as this one move there by themselves, unless the other room's were too.
   */
  async makeSeparateFolder(): Promise<{ path: string; othersFollow: boolean }> {
    const { share } = this.#sync ?? refuse(message('request.refused'));
    const own = this.#setup?.room;
    const room =
      own !== undefined &&
      own !== this.#otherHost?.room &&
      basename(share.folder) !== folderFor(own)
        ? own
        : undefined;
    const name = folderFor(room ?? freshId());
    await share.unlessSilent(() =>
      share.call('write', share.folder, [name, ...PRESENT, '.keep'], ''),
    );
    this.#lookForOwnFolder.after(0);
    return { path: join(share.folder, name), othersFollow: room !== undefined };
  }

  get #otherHost(): PresenceInfo | undefined {
    const own = this.#sync?.hostedLesson;
    return own === undefined
      ? undefined
      : this.#sync?.others.find(
          ({ hosts }) => hosts && hosts !== own && !this.#ofThisRoom.has(hosts),
        );
  }

  #start(folder?: string): void {
    const { storage, connect, listener } = this;
    clearTimeout(this.#timer);
    const before = this.#sync;
    before?.share.close();
    storage.notes.forgetPooled();
    const setup = this.#setup;
    const sync =
      setup && folder && connect
        ? new Sync(new Share(folder, connect), storage, setup, listener)
        : undefined;
    [this.#sync, this.#timer, storage.library.pool] = [sync, undefined, sync?.lessons];
    this.#lookForOwnFolder = new Schedule();
    // A room that moves to a folder of its own says goodbye. Any other share may be the one that hangs.
    const left = folder && dirname(folder) === before?.share.folder && before.presence.ownPath;
    if (left) sync?.share.call('remove', left).catch(() => {});
    if (sync) void this.#poll(sync);
  }

  #pollAfter(milliseconds: number, sync: Sync): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#poll(sync), milliseconds);
  }

  async #poll(sync: Sync): Promise<void> {
    this.#timer = undefined;
    const moved = await this.#ownFolderIn(sync.share);
    if (this.#sync !== sync) return;
    if (moved) return this.#start(moved);
    const began = performance.now();
    await sync.poll().catch((error) => this.listener.onError(error));
    // A slow share, or one that is full of junk, is given as long again to rest.
    const rest = Math.max(POLL_MS, Math.min(performance.now() - began, 10 * POLL_MS));
    if (this.#sync === sync) this.#pollAfter(sync.hasUnsent ? GATHER_MS : rest, sync);
  }

  /** The separate folder that this room's teacher has made, if they have. */
  async #ownFolderIn(share: Share): Promise<string | undefined> {
    const room = this.#setup?.room;
    if (room === undefined || !this.#lookForOwnFolder.isDue) return undefined;
    this.#lookForOwnFolder.after(LOOK_FOR_OWN_FOLDER_MS);
    const path = share.pathOf(folderFor(room));
    return (await share.call('isFolder', path).catch(() => false)) ? path : undefined;
  }
}
