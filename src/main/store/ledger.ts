import type { Database } from './database';
import type { StoredRecord } from './record';
import { recordIn, type Row } from './rows';

/** Stands for the room of records that were made with none. */
export const NO_ROOM = '';

export interface LogEntry {
  path: string;
  /** How far it has been read, in the reader's own terms. */
  progress: string | null;
  own: number;
  outdated: number;
  retired: number;
}

export interface Unsent {
  record: StoredRecord;
  isOwn: boolean;
}

const LOG = '(SELECT n FROM logs WHERE room = ?1 AND path = ?2)';
const RECORD = '(SELECT n FROM records WHERE kind = ?2 AND id = ?3)';
/** For a row of `records`: a log of the room that is staying holds its present revision. */
const IS_IN_FOLDER = `EXISTS (
  SELECT 1 FROM copies AS held JOIN logs ON logs.n = held.log
  WHERE held.record = records.n AND held.current AND room = ?1 AND NOT retired)`;

/** Accounts for one room's folder: which log holds each record, and which records it lacks. */
export class Ledger {
  constructor(
    private readonly database: Database,
    readonly room: string,
  ) {}

  get logs(): LogEntry[] {
    return this.database.all('SELECT * FROM logs WHERE room = ?', this.room);
  }

  /** Those that should not stay as they are. */
  get logsToReplace(): LogEntry[] {
    const sql = 'SELECT * FROM logs WHERE room = ? AND (outdated OR retired)';
    return this.database.all(sql, this.room);
  }

  get hasUnsent(): boolean {
    return !!this.database.get('SELECT 1 FROM outbox WHERE room = ?', this.room);
  }

  /** Whether the record was made in this room, or has been given to it. */
  includes({ kind, id }: StoredRecord): boolean {
    return !!this.database.get(
      `SELECT 1 FROM outbox WHERE room = ?1 AND record = ${RECORD} UNION ALL
       SELECT 1 FROM copies CROSS JOIN logs ON logs.n = log WHERE room = ?1 AND record = ${RECORD}`,
      ...[this.room, kind, id],
    );
  }

  /** The latest first. `again` asks for those that the folder has held before. */
  unsent(again: boolean, limit: number): Unsent[] {
    const rows = this.database.all<Row>(
      `SELECT records.* FROM outbox CROSS JOIN records ON records.n = record
       WHERE room = ? AND again = ? ORDER BY outbox.n DESC LIMIT ?`,
      ...[this.room, Number(again), limit],
    );
    return rows.map((row) => ({ record: recordIn(row), isOwn: row.own === 1 }));
  }

  unsentMatchesOf(lesson: string, limit: number): StoredRecord[] {
    const rows = this.database.all<Row>(
      `SELECT records.* FROM records CROSS JOIN outbox ON records.n = record
       WHERE lesson = ? AND kind IN ('round', 'side') AND room = ? LIMIT ?`,
      ...[lesson, this.room, limit],
    );
    return rows.map(recordIn);
  }

  /** Has these sent next, even if the folder holds them already. */
  send(records: readonly StoredRecord[]): void {
    this.#forEach(
      records,
      `INSERT OR REPLACE INTO outbox (record, room, again)
       SELECT n, ?1, 0 FROM records WHERE kind = ?2 AND id = ?3`,
    );
  }

  /** For records that are not this computer's to send. */
  skip(records: readonly StoredRecord[]): void {
    this.#forEach(records, `DELETE FROM outbox WHERE room = ?1 AND record = ${RECORD}`);
  }

  /** Every room gets every deletion. */
  sendMissingDeletions(): void {
    this.database.run(
      `INSERT OR IGNORE INTO outbox (record, room, again)
       SELECT n, ?1, 0 FROM records WHERE kind = 'deletion' AND NOT ${IS_IN_FOLDER}`,
      this.room,
    );
  }

  /** Takes over some of what another room lacks. False when there was nothing left. */
  takeUnsentOf(room: string, limit: number): boolean {
    const sql = `UPDATE OR REPLACE outbox SET room = ?1
      WHERE n IN (SELECT n FROM outbox WHERE room = ?2 LIMIT ?3)`;
    return this.database.run(sql, this.room, room, limit) > 0;
  }

  /** Nothing that was made so far is to go to a room. */
  skipAll(): void {
    this.database.run('DELETE FROM outbox WHERE room = ?', this.room);
  }

  /** Takes over another room's logs, all to be replaced. */
  takeLogsOf(room: string): void {
    this.database.run(
      'UPDATE OR REPLACE logs SET room = ?, outdated = 1 WHERE room = ?',
      this.room,
      room,
    );
  }

  noteOwnLog(path: string): void {
    this.database.run(
      'INSERT OR IGNORE INTO logs (room, path, own) VALUES (?, ?, 1)',
      this.room,
      path,
    );
  }

  /** Gives the log's row. One that has more to read is no longer ready to be removed. */
  noteProgress(path: string, progress: string): number | undefined {
    const sql = `INSERT INTO logs (room, path, progress) VALUES (?1, ?2, ?3)
      ON CONFLICT DO UPDATE SET progress = ?3, retired = 0 RETURNING n`;
    return this.database.transaction(
      () => this.database.get<{ n: number }>(sql, this.room, path, progress)?.n,
    );
  }

  holdsLessonOf(path: string, day: string): boolean {
    return !!this.database.get(
      `SELECT 1 FROM copies CROSS JOIN records ON records.n = record
       WHERE log = ${LOG} AND substr(lesson, 1, length(?3)) = ?3`,
      ...[this.room, path, day],
    );
  }

  /** What only this log holds is to be sent again, so that the log can go. */
  retire(path: string): void {
    this.database.transaction(() => {
      this.database.run('UPDATE logs SET retired = 1 WHERE room = ? AND path = ?', this.room, path);
      this.database.run(
        `INSERT OR IGNORE INTO outbox (record, room, again)
         SELECT record, ?1, 1 FROM copies CROSS JOIN records ON records.n = record
         WHERE log = ${LOG} AND NOT ${IS_IN_FOLDER}`,
        ...[this.room, path],
      );
    });
  }

  /** For a log that has gone, or is no longer what was read. */
  forget(path: string): void {
    this.database.transaction(() => {
      this.retire(path);
      this.database.run('DELETE FROM logs WHERE room = ? AND path = ?', this.room, path);
    });
  }

  #forEach(records: readonly StoredRecord[], sql: string): void {
    if (records.length === 0) return;
    this.database.transaction(() => {
      for (const { kind, id } of records) this.database.run(sql, this.room, kind, id);
    });
  }
}
