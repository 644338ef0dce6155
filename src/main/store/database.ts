import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { type Message, message } from '../../shared/i18n';
import { causeOf, UserError } from '../platform/errors';
import { DATABASE_VERSION, TABLE_NAMES, TABLES } from './tables';

const IN_MEMORY = ':memory:';
/** SQLite keeps a database with no name in a file that it deletes on closing. */
const TEMPORARY = '';

const QUICK_SCRUB_BYTES = 3_000_000;

const DAMAGE_CODES = [11, 26];
const REFUSALS: Record<number, Message | undefined> = {
  3: message('cause.denied'),
  5: message('cause.busy'),
  8: message('cause.readOnly'),
  10: message('cause.diskFault'),
  13: message('cause.full'),
  14: message('cause.cannotOpen'),
};

const resultCodeOf = (error: unknown): number =>
  ((error as { errcode?: number }).errcode ?? 0) & 0xff;

/** Why the disk refused, or nothing if the error is a fault of the program. */
function refusalIn(error: unknown): Message | undefined {
  if (error instanceof UserError) return error.detail;
  return (error as NodeJS.ErrnoException).syscall ? causeOf(error) : REFUSALS[resultCodeOf(error)];
}

/** 0 for a database that is still empty. */
function versionOf(connection: DatabaseSync, name: string): number {
  const version = Number(connection.prepare(`PRAGMA ${name}.user_version`).get()?.user_version);
  if (version > DATABASE_VERSION) throw new UserError(message('cause.newerDatabase'));
  return version;
}

function connect(path: string): DatabaseSync {
  const connection = new DatabaseSync(path);
  try {
    // The default journal is deleted after each write, and works on a network drive.
    connection.exec('PRAGMA busy_timeout = 1000; PRAGMA secure_delete = ON');
    // Without this, macOS may leave a write in the drive's own cache.
    connection.exec('PRAGMA fullfsync = ON');
    if (versionOf(connection, 'main') === 0) connection.exec(`BEGIN IMMEDIATE; ${TABLES} COMMIT`);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

function copyOf(source: string, target: string): DatabaseSync {
  const copy = connect(target);
  if (!existsSync(source)) return copy;
  try {
    copy.prepare('ATTACH ? AS source').run(source);
    if (versionOf(copy, 'source') > 0)
      for (const table of TABLE_NAMES)
        copy.exec(`INSERT INTO main.${table} SELECT * FROM source.${table}`);
    copy.exec('DETACH source');
    return copy;
  } catch (error) {
    copy.close();
    throw error;
  }
}

export interface DatabaseOptions {
  /** Works on a copy that is thrown away, so the file stays as it is. */
  scratch?: boolean;
  /** For a command that only reads. A file that can't be read is then an error, and is left alone. */
  readOnly?: boolean;
  onSetAside?(path: string): void;
}

/**
 * One SQLite file that never stops the app. While the disk refuses writes, a copy in memory stands
 * in for it, and the writes are repeated on the file later. A damaged file is set aside.
 */
export class Database {
  /** Why writes are not reaching the disk. */
  failure?: Message;
  #connection: DatabaseSync;
  #statements = new Map<string, StatementSync>();
  #waitingWrites: (() => unknown)[] = [];
  #isInTransaction = false;
  #restarts = 0;

  constructor(
    private readonly path: string,
    private readonly options: DatabaseOptions = {},
  ) {
    const { scratch, readOnly } = options;
    if (scratch) this.#connection = this.#orRefuse(() => copyOf(path, TEMPORARY));
    else this.#connection = readOnly ? this.#orRefuse(() => connect(path)) : this.#open();
  }

  /** It changes when the content may have changed other than by a transaction that succeeded here. */
  get epoch(): string {
    return `${this.#restarts} ${this.get<{ data_version: number }>('PRAGMA data_version')?.data_version}`;
  }

  get hasUnsavedWrites(): boolean {
    return this.#waitingWrites.length > 0;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#recovering(() => this.#prepare(sql).all(...values) as Row[]);
  }

  /** Each row as a list of its columns, which takes half the time. */
  lists<List>(sql: string, ...values: SQLInputValue[]): List[] {
    return this.#recovering(() => {
      const statement = this.#prepare(sql);
      statement.setReturnArrays(true);
      return statement.all(...values) as List[];
    });
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#recovering(() => this.#prepare(sql).get(...values) as Row | undefined);
  }

  /** Gives the number of rows that changed. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return this.transaction(() => Number(this.#prepare(sql).run(...values).changes));
  }

  /** `work` may be run again later, so it must change nothing but the database. */
  transaction<Result>(work: () => Result): Result {
    if (this.#isInTransaction) return work();
    const result = this.#recovering(() => this.#commit(work));
    if (this.failure) this.#waitingWrites.push(work);
    return result;
  }

  /** Call after a deletion. Rewriting a large file takes seconds, so that waits for `scrubIfDue`. */
  scrubSoon(): void {
    if (this.options.scratch) return;
    this.#unlessRefused(() => {
      writeFileSync(this.#scrubMark, '');
      if (statSync(this.path).size < QUICK_SCRUB_BYTES) this.scrubIfDue();
    });
  }

  /**
   * Rewrites the file. `secure_delete` overwrites a deleted row, but not a copy that SQLite left
   * behind when it moved that row between pages.
   */
  scrubIfDue(): void {
    if (this.failure || !this.#connection.isOpen || !existsSync(this.#scrubMark)) return;
    this.#unlessRefused(() => {
      this.#connection.exec('VACUUM');
      rmSync(this.#scrubMark);
    });
  }

  /** Goes back to the file, if it now takes the writes that are waiting. */
  retry(): void {
    if (!this.failure) return;
    const standIn = this.#connection;
    try {
      this.#use(this.#openFile());
      this.#commit(() => this.#waitingWrites.forEach((work) => work()));
    } catch (error) {
      if (this.#connection !== standIn) this.#connection.close();
      this.#use(standIn);
      this.failure = refusalIn(error) ?? this.failure;
      return;
    }
    standIn.close();
    this.#waitingWrites = [];
    this.failure = undefined;
  }

  close(): void {
    if (this.#connection.isOpen) this.#connection.close();
  }

  get #scrubMark(): string {
    return `${this.path}-scrub`;
  }

  /** The disk may be full, or the file damaged. The deletion holds all the same. */
  #unlessRefused(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (resultCodeOf(error) === 0 && !refusalIn(error)) throw error;
    }
  }

  #prepare(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #commit<Result>(work: () => Result): Result {
    this.#connection.exec('BEGIN IMMEDIATE');
    this.#isInTransaction = true;
    try {
      const result = work();
      this.#connection.exec('COMMIT');
      return result;
    } catch (error) {
      this.#restarts += 1;
      if (this.#connection.isTransaction) this.#connection.exec('ROLLBACK');
      throw error;
    } finally {
      this.#isInTransaction = false;
    }
  }

  #recovering<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const isDamaged = DAMAGE_CODES.includes(resultCodeOf(error));
      if (this.options.scratch || this.options.readOnly) throw this.#explained(error);
      if (this.#isInTransaction || this.failure || !(isDamaged || refusalIn(error))) throw error;
      this.#connection.close();
      this.#use(isDamaged ? this.#open({ isDamaged }) : this.#standIn(error));
      return work();
    }
  }

  #orRefuse(open: () => DatabaseSync): DatabaseSync {
    try {
      return open();
    } catch (error) {
      throw this.#explained(error);
    }
  }

  #explained(error: unknown): unknown {
    const isDamaged = DAMAGE_CODES.includes(resultCodeOf(error));
    const cause = isDamaged ? message('cause.damaged') : refusalIn(error);
    return cause && !this.#isInTransaction
      ? new UserError(message('cannotRead', { path: this.path, cause }))
      : error;
  }

  #use(connection: DatabaseSync): void {
    this.#connection = connection;
    this.#statements = new Map();
    this.#restarts += 1;
  }

  #open({ isDamaged = false } = {}): DatabaseSync {
    try {
      if (isDamaged) this.#setAside();
      return this.#openFile();
    } catch (error) {
      return this.#standIn(error);
    }
  }

  #openFile(): DatabaseSync {
    mkdirSync(dirname(this.path), { recursive: true });
    try {
      return connect(this.path);
    } catch (error) {
      if (!DAMAGE_CODES.includes(resultCodeOf(error))) throw error;
      this.#setAside();
      return connect(this.path);
    }
  }

  #setAside(): void {
    const path = this.path.replace(/db$/, `damaged-${Date.now()}.db`);
    renameSync(this.path, path);
    this.options.onSetAside?.(path);
  }

  #standIn(error: unknown): DatabaseSync {
    this.failure = refusalIn(error) ?? causeOf(error);
    try {
      return copyOf(this.path, IN_MEMORY);
    } catch {
      // A file that can't even be read must not keep a class from playing.
      return connect(IN_MEMORY);
    }
  }
}
