import { isDeepStrictEqual } from 'node:util';
import { type Message, message } from '../../shared/i18n';
import { freshId } from '../platform/entropy';
import { firstOf, UserError } from '../platform/errors';
import type { YieldPoint } from '../platform/job';
import { localDay } from '../platform/local-time';
import { Stopwatch } from '../platform/stopwatch';
import { matchIdOf, type StoredRecord } from '../store/record';
import type { Store } from '../store/store';
import type { Activity } from './activity';
import { type LogFacts, logsToRetire } from './folding';
import type { RoomKeys } from './keys';
import { AREAS, type Area } from './layout';
import { LogWriter } from './log-writer';
import { type LogFile, Logs } from './logs';
import { HEARTBEAT_MS, type Presence } from './presence';
import { Sender } from './sender';
import type { Share } from './share';

const ALL_AREAS = Object.keys(AREAS) as Area[];
const FOLD_EVERY_MS = 2_000;
const LOGS_A_FOLD = 300;

/** This computer's activity, and the keys to sign it with if a teacher is at it. */
export interface Announcement {
  activity: Activity;
  keys: RoomKeys;
}

export interface SyncDependencies {
  store: Store;
  share: Share;
  keys: RoomKeys;
  presence: Presence;
  /** For an export: it takes in everything, and writes nothing. */
  readOnly?: boolean;
}

/** One computer's exchange with the class folder: read, announce, send, fold. */
export class Sync {
  readonly #id = freshId();
  readonly #writer: LogWriter;
  readonly #keepsHistory: boolean;
  #logs!: Logs;
  #sender!: Sender;
  #epoch?: string;
  #keptDays?: string[];
  #announced?: { activity: Activity; path: string; at: Stopwatch };
  #lastFold?: Stopwatch;
  #unremoved: Message[] = [];

  constructor(private readonly deps: SyncDependencies) {
    this.#writer = new LogWriter(deps.share, deps.keys, this.#id);
    this.#keepsHistory = deps.keys.canSign || deps.readOnly === true;
    this.#followDatabase();
  }

  get isBehind(): boolean {
    const logs = this.#logs;
    return !logs.hasRead(...ALL_AREAS) || logs.hasUnreadable || this.deps.store.ledger.hasUnsent;
  }

  get skipped(): Message[] {
    return firstOf([...this.#unremoved, ...this.#logs.skipped]);
  }

  /** The next poll looks at everything, however lately it has. */
  lookAgain(): void {
    this.#logs.lookAgain();
    this.#lastFold = undefined;
  }

  /** Call when the ledger has been changed. A computer that has become a teacher's reads from the start. */
  restart({ fromStart }: { fromStart: boolean }): void {
    this.#epoch = undefined;
    this.#followDatabase();
    if (fromStart) this.#logs.readFromStart(...ALL_AREAS);
  }

  /** True if there is more to do at once. Throws a UserError if the folder can't be used. */
  async poll(announcement: Announcement | undefined, yieldPoint: YieldPoint): Promise<boolean> {
    const { store, keys, readOnly } = this.deps;
    this.#followDatabase();
    await this.#logs.poll(yieldPoint);
    // A reopened lesson's rounds say who has had their match, and may be in the archive by now.
    for (const id of this.#taught) if (!id.startsWith(localDay())) this.#logs.wantArchiveOf(id);
    this.#dropOtherDays();
    const isReading = (): boolean => !this.#logs.hasRead(...ALL_AREAS);
    if (readOnly || store.get('room', keys.id)?.value.replaced) return isReading();

    const hasSent = await this.#sender.sendSome(yieldPoint);
    if (announcement && this.#logs.hasRead('live', 'replaced'))
      await this.#announce(announcement, yieldPoint);
    const hasFolded = !hasSent && !isReading() && (await this.#fold());
    return hasSent || hasFolded || isReading();
  }

  /** Sends what is left, and says that this computer has gone. */
  async close(yieldPoint: YieldPoint): Promise<void> {
    const { store, keys } = this.deps;
    if (!store.get('room', keys.id)?.value.replaced) await this.#sender.sendSome(yieldPoint);
    await this.#writer.close({ activity: null });
  }

  /** Leaves a record for the computers that still have this room's key, where no folding removes it. */
  async leaveBehind(record: StoredRecord): Promise<void> {
    await this.#writer.writeClosed('replaced', [this.#writer.seal({ records: [record] })]);
  }

  /** What was read is known only from the database, which may have been replaced. */
  #followDatabase(): void {
    const { store, keys } = this.deps;
    if (this.#epoch === store.database.epoch) return;
    this.#epoch = store.database.epoch;
    const keeps = (record: StoredRecord): boolean => this.#keeps(record);
    const logs = new Logs({
      ...this.deps,
      keeps,
      keepsHistory: this.#keepsHistory,
      writer: this.#id,
    });
    this.#logs = logs;
    this.#sender = new Sender({ store, keys, logs, writer: this.#writer });
  }

  get #taught(): string[] {
    return this.deps.presence.teachers.flatMap(({ teaches }) => teaches ?? []);
  }

  /** Today, and the days of the lessons that teachers announce. */
  get #days(): string[] {
    return [...new Set([localDay(), ...this.#taught.map((id) => id.slice(0, 10))])].sort();
  }

  /** A pupil's computer keeps what was played on it, the people and their things, and today's rounds. */
  #keeps(record: StoredRecord): boolean {
    const { lesson = '' } = record;
    const match = matchIdOf(record);
    if (this.#keepsHistory || match === undefined) return true;
    if ((this.#keptDays ?? this.#days).some((day) => lesson.startsWith(day))) return true;
    return this.deps.store.ofMatch('side', lesson, match).length > 0;
  }

  #dropOtherDays(): void {
    const { store } = this.deps;
    const [before = [localDay()], days] = [this.#keptDays, this.#days];
    if (this.#keepsHistory || isDeepStrictEqual(this.#keptDays, days)) return;
    this.#keptDays = days;
    store.dropRemoteMatches(days);
    if (days.some((day) => !before.includes(day))) this.#logs.readFromStart('live', 'rounds');
  }

  async #announce({ activity, keys }: Announcement, yieldPoint: YieldPoint): Promise<void> {
    const last = this.#announced;
    const isStillThere = this.#logs.all.some(
      ({ path, progress }) => path === last?.path && progress.end,
    );
    const isKnown =
      last &&
      isStillThere &&
      last.path === this.#writer.openPath &&
      last.at.elapsedMs < HEARTBEAT_MS &&
      isDeepStrictEqual(last.activity, activity);
    if (isKnown && !this.#logs.hasNewcomer) return;
    this.#logs.hasNewcomer = false;
    const path = await this.#writer.append({ activity }, keys);
    this.#announced = { activity, path, at: new Stopwatch() };
    await this.#logs.readBack(path, yieldPoint);
  }

  /** A log is retired first, which has its records sent again, and removed once none is left to send. */
  async #fold(): Promise<boolean> {
    const { store, keys } = this.deps;
    const { ledger } = store;
    const flagged = new Map(ledger.logsToReplace.map((entry) => [entry.path, entry]));
    const retired = this.#logs.all.filter(({ path }) => flagged.get(path)?.retired);
    // With its own disk failing, this computer's copy of a record is no copy.
    const isSafe = !store.database.failure && !ledger.hasUnsent;
    const isDue = !this.#lastFold || this.#lastFold.elapsedMs >= FOLD_EVERY_MS;
    if (!isSafe || !isDue) return false;

    const hasRemoved = await this.#remove(retired);
    const staying = this.#logs.all.filter(({ path }) => !flagged.get(path)?.retired);
    for (const file of staying)
      if (flagged.get(file.path)?.outdated) file.foundOutdated ??= new Stopwatch();
    const facts = staying.map((file) => this.#factsOf(file));
    const going = logsToRetire(facts, keys.canSign).slice(0, LOGS_A_FOLD);
    if (going.some(({ path }) => path === this.#writer.openPath)) return this.#closeOwnLog();
    for (const { path } of going) ledger.retire(path);
    const hasWorked = hasRemoved || going.length > 0;
    this.#lastFold = hasWorked ? undefined : new Stopwatch();
    return hasWorked;
  }

  async #closeOwnLog(): Promise<true> {
    await this.#writer.close();
    this.#logs.lookAgain();
    return true;
  }

  async #remove(files: readonly LogFile[]): Promise<boolean> {
    const { share } = this.deps;
    let hasRemoved = false;
    this.#unremoved = [];
    for (const { path, progress } of files) {
      try {
        if (!progress.end || !(await share.call('remove', path, progress.end.size))) continue;
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.#unremoved.push(message('folder.cannotRemove', { problem: error.detail }));
        continue;
      }
      this.#logs.forget(path);
      hasRemoved = true;
    }
    return hasRemoved;
  }

  #factsOf(file: LogFile): LogFacts & { path: string } {
    const { path, area, isOwn, progress, problem, lastGrown, foundOutdated } = file;
    const { store, presence } = this.deps;
    const { end, lines, damaged, closed, isNewer, writer } = progress;
    return {
      path,
      area,
      // A share can bring back a log that had gone, or copy it under another name.
      isOwn: isOwn || writer === this.#id,
      outdatedMs: foundOutdated?.elapsedMs,
      isUnderstood: end !== undefined && !problem && lines > 0 && !isNewer,
      isDamaged: damaged > 0,
      isClosed: closed,
      isWriterPresent: writer === this.#id || presence.has(writer),
      size: end?.size ?? 0,
      ageMs: Date.now() - (end?.modified ?? Date.now()),
      quietMs: lastGrown?.elapsedMs ?? Infinity,
      holdsToday: () => store.ledger.holdsLessonOf(path, localDay()),
    };
  }
}
