import { type Message, message } from '../../shared/i18n';
import { UserError } from '../platform/errors';
import type { YieldPoint } from '../platform/job';
import { Stopwatch } from '../platform/stopwatch';
import { type Area, areaOf, AREAS, LIMITS, readingOrder, roomIdIn } from './layout';
import type { OpenedLine } from './line';
import { faultOf, type Progress, type ReaderDependencies, readLog, UNREAD } from './log-reader';
import type { Presence } from './presence';

const LIST_LIVE_MS = 900;
/** If thirty computers each read thirty logs at every poll, they would swamp the server. */
const OPEN_LOG_MS = { least: 500, aFile: 200 };
/** Listing everything, and looking at closed logs, get rarer as the archive grows. */
const SURVEY_MS = { least: 5_000, aFile: 50 };
const CLOSED_LOG_MS = { least: 10_000, aFile: 500 };
/** Years of archive are read in turns of this length, between polls of today's logs. */
const TURN_MS = 200;

export interface LogFile {
  readonly path: string;
  readonly area: Area;
  progress: Progress;
  isOwn: boolean;
  problem?: Message;
  /** Each is missing until it has happened in this run. */
  lastRead?: Stopwatch;
  lastGrown?: Stopwatch;
  foundOutdated?: Stopwatch;
}

const isOver = (since: Stopwatch | undefined, ms: number): boolean =>
  since === undefined || since.elapsedMs >= ms;

/** Any other problem may be gone at the next try. */
const isJunk = ({ id }: Message): boolean => id === 'folder.notALog' || id === 'json.tooLarge';

export interface LogsDependencies extends ReaderDependencies {
  presence: Presence;
  /** Whether it reads the whole archive, as a teacher's computer does. */
  keepsHistory: boolean;
  /** This run's own id. */
  writer: string;
}

/** The room's logs as this computer knows them. It decides which to read, and when. */
export class Logs {
  /** A computer has appeared, and has yet to see this one's log grow. */
  hasNewcomer = false;
  readonly #files = new Map<string, LogFile>();
  /** A pupil's computer reads the archive of only those lessons whose rounds it might have to send. */
  readonly #wantedTags = new Set<string>();
  #lastListed?: Stopwatch;
  #lastSurvey?: Stopwatch;
  #isOverLimit = false;

  constructor(private readonly deps: LogsDependencies) {
    for (const { path, progress, own } of deps.store.ledger.logs) {
      const file = this.#fileAt(path);
      file.isOwn = own === 1;
      file.progress = progress ? JSON.parse(progress) : UNREAD;
      if (file.progress.closed) file.lastRead = new Stopwatch();
    }
  }

  get all(): LogFile[] {
    return [...this.#files.values()];
  }

  /** Whether every log of these areas that can be read has been. */
  hasRead(...areas: Area[]): boolean {
    const isUnread = (file: LogFile): boolean => areas.includes(file.area) && this.#isUnread(file);
    return this.#lastSurvey !== undefined && !this.all.some(isUnread);
  }

  /** Whether there are logs of the room that can't be read yet. */
  get hasUnreadable(): boolean {
    return this.all.some(({ problem }) => problem && !isJunk(problem));
  }

  get skipped(): Message[] {
    const { share } = this.deps;
    const tooMany = message('folder.tooMany', { path: share.folder, limit: LIMITS.files });
    return [
      ...(this.#isOverLimit ? [tooMany] : []),
      ...this.all.flatMap(
        ({ path, progress, problem }) => problem ?? faultOf(share, path, progress) ?? [],
      ),
    ];
  }

  wantArchiveOf(lesson: string): void {
    this.#wantedTags.add(this.deps.keys.tagOf(lesson));
  }

  /** The next poll lists everything, and reads every open log. */
  lookAgain(): void {
    this.#lastSurvey = undefined;
    for (const file of this.all) if (!file.progress.closed) file.lastRead = undefined;
  }

  /** For when this computer wants records that it passed over before. */
  readFromStart(...areas: Area[]): void {
    const begun = this.all.filter(({ progress }) => progress !== UNREAD);
    for (const file of begun.filter(({ area }) => areas.includes(area))) {
      file.progress = UNREAD;
      this.deps.store.ledger.noteProgress(file.path, JSON.stringify(UNREAD));
    }
  }

  /** Only reading a log counts its records as sent. */
  async readBack(path: string, yieldPoint: YieldPoint): Promise<void> {
    const file = this.#fileAt(path);
    if (!file.isOwn) this.deps.store.ledger.noteOwnLog(path);
    file.isOwn = true;
    do await this.#read(file, yieldPoint);
    while (this.#files.has(path) && !file.progress.end);
    if (!this.#files.has(path) || file.progress.lines === 0)
      throw new UserError(message('folder.losesFiles', { path: this.deps.share.folder }));
  }

  forget(path: string): void {
    this.#files.delete(path);
    this.deps.store.ledger.forget(path);
  }

  async poll(yieldPoint: YieldPoint): Promise<void> {
    await this.#list();
    const openLogs = this.all.filter(({ area, progress }) => area === 'live' && !progress.closed);
    const due = this.all
      .filter((file) => this.#isDue(file, openLogs.length))
      .sort((a, b) => readingOrder(a.path, b.path));
    const watched = due.filter((file) => this.#isWatched(file));
    // Whichever has waited longest comes first, so that on a slow share none waits for ever.
    const waitOf = (file: LogFile): number =>
      this.#isUnread(file) ? Number.MAX_VALUE : (file.lastRead?.elapsedMs ?? Number.MAX_VALUE);
    const others = due
      .filter((file) => !watched.includes(file))
      .map((file) => ({ file, wait: waitOf(file) }))
      .sort((a, b) => b.wait - a.wait);

    for (const file of watched) await this.#tryToRead(file, yieldPoint);
    const turn = new Stopwatch();
    for (const { file } of others) {
      if (turn.elapsedMs > TURN_MS) break;
      if (await this.#looksUnchanged(file)) file.lastRead = new Stopwatch();
      else await this.#tryToRead(file, yieldPoint);
    }
  }

  async #looksUnchanged({ path, progress: { end }, problem, lastRead }: LogFile): Promise<boolean> {
    return !!end && !!lastRead && !problem && this.deps.share.call('looksUnchanged', path, end);
  }

  async #tryToRead(file: LogFile, yieldPoint: YieldPoint): Promise<void> {
    try {
      await this.#read(file, yieldPoint);
    } catch (error) {
      if (!(error instanceof UserError) || /^folder\.(gone|silent)$/.test(error.detail.id))
        throw error;
      // A sync program may take a file that has been read off the disk again.
      const isHarmless = error.detail.id === 'folder.notDownloaded' && file.progress.closed;
      file.problem = isHarmless ? undefined : error.detail;
    }
  }

  async #list(): Promise<void> {
    const { share, keys } = this.deps;
    const isSurvey = isOver(this.#lastSurvey, SURVEY_MS.least + SURVEY_MS.aFile * this.#files.size);
    if (!isSurvey && !keys.canSign && !isOver(this.#lastListed, LIST_LIVE_MS)) return;
    const listed = await share.call(isSurvey ? 'listLogs' : 'listLive');
    this.#lastListed = new Stopwatch();
    if (isSurvey) this.#lastSurvey = new Stopwatch();
    if (isSurvey) this.#isOverLimit = listed.length > LIMITS.files;

    for (const path of listed) if ((roomIdIn(path) ?? keys.id) === keys.id) this.#fileAt(path);
    const there = new Set(listed);
    for (const file of this.all) {
      if (there.has(file.path) || !(isSurvey || file.path.startsWith(`${AREAS.live}/`))) continue;
      // A listing can be out of date, so only a read says that a log has gone.
      file.progress = { ...file.progress, end: undefined };
      if (!this.#isWanted(file)) this.#files.delete(file.path);
    }
  }

  #fileAt(path: string): LogFile {
    const file = this.#files.get(path) ?? {
      path,
      area: areaOf(path),
      progress: UNREAD,
      isOwn: false,
    };
    this.#files.set(path, file);
    return file;
  }

  #isWanted({ path, area, progress }: LogFile): boolean {
    if (area !== 'rounds' || this.deps.keepsHistory || progress.offset > 0) return true;
    return [...this.#wantedTags].some((tag) => path.includes(tag));
  }

  #isUnread(file: LogFile): boolean {
    return !file.progress.end && !file.problem && this.#isWanted(file);
  }

  /** A teacher watches every computer. A pupil's watches only the teachers. */
  #isWatched({ progress, problem }: LogFile): boolean {
    const { keys, presence } = this.deps;
    if (progress.closed || (problem && isJunk(problem))) return false;
    return keys.canSign ? presence.has(progress.writer) : presence.hasTeacher(progress.writer);
  }

  #isDue(file: LogFile, openLogs: number): boolean {
    if (this.#isUnread(file) || this.#isWatched(file)) return true;
    const closedMs = CLOSED_LOG_MS.least + CLOSED_LOG_MS.aFile * this.#files.size;
    const openMs = OPEN_LOG_MS.least + OPEN_LOG_MS.aFile * openLogs;
    return this.#isWanted(file) && isOver(file.lastRead, file.progress.closed ? closedMs : openMs);
  }

  async #read(file: LogFile, yieldPoint: YieldPoint): Promise<void> {
    const { store } = this.deps;
    const wasAtEnd = file.lastRead !== undefined && file.progress.end !== undefined;
    file.lastRead = new Stopwatch();
    const result = await readLog(this.deps, file.path, file.progress, yieldPoint);
    file.problem = undefined;
    if (result === 'gone') {
      this.forget(file.path);
      // If it was folded, its records are in a new part of the archive.
      this.#lastSurvey = undefined;
    } else if (result === 'changed') {
      store.ledger.forget(file.path);
      if (file.isOwn) store.ledger.noteOwnLog(file.path);
      file.progress = UNREAD;
    } else {
      file.progress = result.progress;
      this.#noteLines(file, result.lines, wasAtEnd);
    }
  }

  #noteLines(file: LogFile, lines: readonly OpenedLine[], wereSeenAdded: boolean): void {
    const { presence, writer } = this.deps;
    if (wereSeenAdded && lines.length > 0) file.lastGrown = new Stopwatch();
    // What this computer said before a crash is not another computer's activity.
    if (file.isOwn && !wereSeenAdded) return;
    for (const line of lines.filter(
      (line) => line.writer !== writer && line.activity !== undefined,
    )) {
      if (!presence.has(line.writer) && !file.progress.closed) this.hasNewcomer = true;
      presence.read(line, wereSeenAdded);
    }
  }
}
