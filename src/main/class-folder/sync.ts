import { basename } from 'node:path';
import type { FolderStatus } from '../../shared/contract/lessons';
import { type Message, message } from '../../shared/i18n';
import { dayOfLesson } from '../lessons/file-names';
import type { Storage } from '../lessons/storage';
import type { Erasures } from '../notes/erasures';
import { latestOf } from '../notes/format';
import { firstOf, refuse, UserError } from '../platform/errors';
import { localDay } from '../platform/local-time';
import type { Activity } from './activity';
import { agreedDay } from './agreed-day';
import { CatchUp } from './catch-up';
import { FolderReader } from './folder-reader';
import { restAfter } from './layout';
import { NoteReader } from './note-reader';
import { Presence } from './presence';
import type { PresenceInfo } from './presence-format';
import { Publisher } from './publisher';
import { Schedule } from './schedule';
import type { Setup } from './setup';
import type { Share } from './share';
import { Sweeper } from './sweeper';

/** After news, today's lessons are looked at in every poll for this long: files may arrive in any order. */
const WATCH_MS = 30_000;
/** So a computer that keeps playing need not announce every round. */
const ANNOUNCE_EVERY_MS = WATCH_MS / 3;
const MOST_NAMED = 5;

export interface SyncListener {
  activity(): Activity;
  /** Something has arrived from the other computers. */
  onPooled(): void;
  onError(error: unknown): void;
}

/** One computer's exchange with one class folder. */
export class Sync {
  readonly lessons: FolderReader;
  readonly notes: NoteReader;
  readonly catchUp: CatchUp;
  readonly presence: Presence;
  readonly #publisher: Publisher;
  readonly #unsent = new Set<string>();
  readonly #problems: { read?: Message; write?: Message; catchUp?: Message } = {};
  readonly #due = { look: new Schedule(), stopWatching: new Schedule(), announce: new Schedule() };
  #news = { count: 0, isUnannounced: false };
  #hasArrivals = false;
  #activities = '';
  #writing = Promise.resolve();
  #sentUnder?: Erasures;

  constructor(
    readonly share: Share,
    private readonly storage: Storage,
    private readonly setup: Setup,
    private readonly listener: SyncListener,
  ) {
    const { notes, state } = storage;
    this.lessons = new FolderReader(share);
    const noteReader = (this.notes = new NoteReader(share, notes));
    const publisher = (this.#publisher = new Publisher(share, storage, setup, noteReader));
    const sweeper = new Sweeper(share, notes, this, setup.dataFolder);
    this.catchUp = new CatchUp({ storage, noteReader, publisher, sweeper }, setup.dataFolder);
    this.presence = new Presence(
      share,
      (parts, text) => publisher.write(parts, text),
      state.values.presenceId,
    );
    state.update({ presenceId: this.presence.id });

    this.lessons.onLoss = () => this.catchUp.startAgain();
    noteReader.onChange = () => (this.#hasArrivals = true);
    publisher.onNews = () => (this.#news.isUnannounced = true);
    this.presence.onNews = (isNewcomer) => {
      this.#due.stopWatching.after(WATCH_MS);
      // A newcomer whose clock is wrong can't tell that this file is fresh, until it changes.
      if (isNewcomer && this.hostedLesson) this.#news.count += 1;
    };
  }

  /** Today's lesson that was started on this computer. */
  get hostedLesson(): string | undefined {
    const { startedHere } = this.storage.state.values;
    return startedHere?.startsWith(this.storage.current.day.value) ? startedHere : undefined;
  }

  get others(): PresenceInfo[] {
    return this.presence.others.flatMap(({ info }) => info ?? []);
  }

  get status(): Omit<FolderStatus, 'otherRoom'> {
    const { folder: path, isSilent } = this.share;
    const { read, write, catchUp } = this.#problems;
    const [failure, ...failures] = this.#publisher.failures.values();
    const unreachable = isSilent ? message('folder.silent', { path }) : read;
    const problem = unreachable ?? write ?? failure;
    const passedOver = [
      ...this.#publisher.setAside,
      ...this.lessons.problems,
      ...failures,
      ...(catchUp ? [catchUp] : []),
      ...this.notes.problems,
    ];
    return {
      path,
      problem,
      behind: problem !== undefined || this.#unsent.size > 0 || this.catchUp.isBehind,
      computers: unreachable ? 0 : this.presence.others.length + 1,
      skipped: firstOf(passedOver, MOST_NAMED),
    };
  }

  /** Whether something was saved during a poll that went well. */
  get hasUnsent(): boolean {
    return this.#unsent.size > 0 && !this.#problems.read;
  }

  /** One of this computer's lesson files or notes has been written. */
  send(path: string): void {
    this.#unsent.add(path);
  }

  /** In a quiet room this is one listing of one small folder. It never throws. */
  async poll(): Promise<void> {
    await this.#attempt('read', async () => {
      const { names, isKnown } = await this.presence.list();
      if (!isKnown) {
        await this.#requireShare();
        this.catchUp.startAgain();
      }
      await this.#attempt('write', () => this.write());
      await this.presence.hear(names);
      this.#noteActivities();
      this.#agreeOnDay();
      await this.#read();
      void this.#attempt('catchUp', () => this.catchUp.run(!this.#problems.write));
    });
    if (!this.#hasArrivals) return;
    this.#hasArrivals = false;
    this.listener.onPooled();
  }

  async #attempt(part: 'read' | 'write' | 'catchUp', work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.#problems[part] = undefined;
    } catch (error) {
      if (!(error instanceof UserError)) this.listener.onError(error);
      this.#problems[part] = error instanceof UserError ? error.detail : message('request.failed');
    }
  }

  async #requireShare(): Promise<void> {
    const { state } = this.storage;
    const { folder } = this.share;
    const { mounted } = await this.share.call('inspect', folder);
    // A drive that is not mounted leaves an empty local folder of the same name.
    if (mounted === false && state.values.mountedFolder === folder)
      refuse(message('folder.gone', { path: folder }));
    if (mounted) state.update({ mountedFolder: folder });
  }

  /** Copies what has been saved, and announces it. */
  write(): Promise<void> {
    return (this.#writing = this.#writing.catch(() => {}).then(() => this.#write()));
  }

  async #write(): Promise<void> {
    const notesBefore = this.#publisher.latestNotes.join();
    for (const path of [...this.#unsent]) {
      this.#unsent.delete(path);
      await this.#publisher.publish(path);
    }
    const hasNewNote = this.#publisher.latestNotes.join() !== notesBefore;
    if (this.#news.isUnannounced && (hasNewNote || this.#due.announce.isDue)) {
      this.#news = { count: this.#news.count + 1, isUnannounced: false };
      this.#due.announce.after(ANNOUNCE_EVERY_MS);
    }
    const info = this.#ownPresence();
    if (this.presence.isDue(info)) await this.presence.announce(info);
  }

  #ownPresence(): PresenceInfo {
    const { notes, current } = this.storage;
    const { computer, room } = this.setup;
    const lists = [...notes.pooled('class')].filter(
      ([, { id }]) => id === current.value.facts.classId,
    );
    const [latest] = latestOf(lists.map(([, note]) => note)).values();
    const classFile = lists
      .filter(([name, note]) => note === latest && /^[\da-f]{16}\.json$/.test(name))
      .map(([name]) => name);
    return {
      name: computer,
      day: localDay(),
      news: this.#news.count,
      notes: [...classFile, ...this.#publisher.latestNotes],
      hosts: this.hostedLesson,
      room,
      activity: this.listener.activity(),
    };
  }

  #noteActivities(): void {
    const activities = JSON.stringify(this.others.map(({ name, activity }) => [name, activity]));
    if (activities !== this.#activities) this.#hasArrivals = true;
    this.#activities = activities;
  }

  /** A teacher's lesson holds against every clock. Until one is started, the clocks vote. */
  #agreeOnDay(): void {
    const { day } = this.storage.current;
    const hosted = this.hostedLesson ?? this.others.findLast(({ hosts }) => hosts)?.hosts;
    const { shareTime, others } = this.presence;
    const ownVotes = new Set([localDay(), localDay(shareTime)]);
    const voted = day.isHeld
      ? undefined
      : agreedDay([...ownVotes, ...others.map(({ day }) => day)]);
    const agreed = hosted ? dayOfLesson(hosted) : voted;
    if (!agreed || agreed === day.value) return;
    day.set(agreed);
    this.#due.look.after(0);
    this.#hasArrivals = true;
  }

  async #read(): Promise<void> {
    // A computer on the last release announces nothing.
    const isWatching =
      !this.#due.stopWatching.isDue || this.presence.others.some(({ info }) => !info);
    if (!isWatching && !this.#due.look.isDue) return;
    const day = this.storage.current.day.value;
    await this.notes.readAnnounced([...new Set(this.others.flatMap(({ notes }) => notes))]);
    const changed = new Set(await this.lessons.look(day));
    this.#due.look.after(restAfter(this.lessons.entries));
    if (changed.size > 0) this.#hasArrivals = true;
    if (this.notes.hasReadAll) this.#checkOwnCopies(day, changed);
  }

  /** Today's copies are put right, whoever changed or deleted them, and after any erasure. */
  #checkOwnCopies(day: string, changed: Set<string>): void {
    const { room } = this.storage.notes.erasures;
    const checksAll = this.#sentUnder !== room;
    this.#sentUnder = room;
    if (!checksAll && changed.size === 0) return;
    for (const path of [...this.storage.store.list(day).byLesson.values()].flat())
      if (checksAll || changed.has(basename(path))) this.send(path);
  }
}
