import { join } from 'node:path';
import type { RoundOpponent } from '../../shared/domain';
import { Database, type DatabaseOptions } from './database';
import { type Deletion, Deletions } from './deletions';
import { type Changes, Intake, noChanges, type Origin, rowsTouchedBy } from './intake';
import { type Kind, KINDS, rulesOf } from './kinds';
import { Ledger, NO_ROOM } from './ledger';
import { type Draft, matchIdOf, type Present, type StoredRecord } from './record';
import { RECORD_COLUMNS, type RecordColumns, recordIn, type Row, toRecord } from './rows';
import { DATABASE_FILE } from './tables';

export type { Changes };

/** So many records go in within a frame or two, so long work adds this many at a time. */
export const BATCH_SIZE = 200;

/** Where new records go. */
export interface Destination {
  room: string;
  /** Set while a teacher works at a computer that will not have the code afterwards. */
  sign?(record: StoredRecord): string;
}

/** Every record on this computer. */
export class Store {
  readonly database: Database;
  #destination: Destination = { room: NO_ROOM };
  #deletions?: { epoch: string; all: Deletions };
  #lastEpoch: string;
  readonly #listeners = new Set<(changes: Changes) => void>();

  constructor(folder: string, options?: DatabaseOptions) {
    this.database = new Database(join(folder, DATABASE_FILE), options);
    this.#lastEpoch = this.database.epoch;
  }

  /** Of the room that this computer is in. */
  get ledger(): Ledger {
    return new Ledger(this.database, this.#destination.room);
  }

  sendTo(destination: Destination): void {
    this.#destination = destination;
  }

  /** Listeners are called in the order in which they subscribed. */
  subscribe(listener: (changes: Changes) => void): void {
    this.#listeners.add(listener);
  }

  /** The one way in. Records are on the disk when it returns, unless the database has a `failure`. */
  add(records: readonly StoredRecord[], from?: Origin): Changes {
    const { room } = this.#destination;
    const changes = this.database.transaction(() =>
      new Intake(this.database, this.#allDeletions(), room, from).take(records),
    );
    if (changes.hasRemovedAny) this.database.scrubSoon();
    if (changes.kinds.size > 0) this.#announce(changes);
    return changes;
  }

  /** Adds what was done on this computer just now. */
  write(...drafts: Draft[]): void {
    if (drafts.length > 0) this.add(drafts.map((draft) => this.#stamp(draft)));
  }

  get<K extends Kind>(kind: K, id: string): Present<K> | undefined {
    return this.#present<K>('kind = ? AND id = ?', kind, id)[0];
  }

  all<K extends Kind>(kind: K): Present<K>[] {
    return this.#present('kind = ?', kind);
  }

  ofPupils<K extends Kind>(kind: K, pupils: readonly string[]): Present<K>[] {
    return pupils.flatMap((pupil) => this.#present<K>('pupil = ? AND +kind = ?', pupil, kind));
  }

  ofLesson<K extends Kind>(kind: K, lesson: string): Present<K>[] {
    return this.#present('lesson = ? AND kind = ? AND +id IS NOT NULL', lesson, kind);
  }

  ofMatch<K extends 'round' | 'side'>(kind: K, lesson: string, match: string): Present<K>[] {
    return this.#present('lesson = ? AND kind = ? AND match = ?', lesson, kind, match);
  }

  withIdPrefix<K extends Kind>(kind: K, prefix: string): Present<K>[] {
    return this.#present('kind = ?1 AND id >= ?2 AND id < ?2 || char(65535)', kind, prefix);
  }

  revisedSince<K extends Kind>(kind: K, time: number): Present<K>[] {
    return this.#present('kind = ? AND rev >= ?', kind, time);
  }

  /** Of a record that has been removed too. Missing if there never was one. */
  revisionOf(kind: Kind, id: string): number | undefined {
    const sql = 'SELECT rev FROM records WHERE kind = ? AND id = ?';
    return this.database.get<Pick<Row, 'rev'>>(sql, kind, id)?.rev;
  }

  /** 0 if there is no such record. */
  latestRevisionOf(kind: Kind): number {
    const sql = 'SELECT max(rev) AS rev FROM records WHERE kind = ?';
    return this.database.get<{ rev: number | null }>(sql, kind)?.rev ?? 0;
  }

  /** Of every kind, with those that have been removed. */
  belongingTo(pupil: string): StoredRecord[] {
    return this.database.all<Row>('SELECT * FROM records WHERE pupil = ?', pupil).map(recordIn);
  }

  /** Everybody who has a record of any kind in a lesson. */
  pupilsIn(lesson: string): string[] {
    const sql = 'SELECT DISTINCT pupil FROM records WHERE lesson = ? AND +pupil IS NOT NULL';
    return this.database.all<{ pupil: string }>(sql, lesson).map(({ pupil }) => pupil);
  }

  /** The records that a deletion names, whatever their revisions. */
  touchedBy(deletion: Deletion): StoredRecord[] {
    return rowsTouchedBy(this.database, deletion).map(recordIn);
  }

  /** Of the lessons that have a record, a match or tries. It steps from one to the next in the index. */
  lessonIds(): string[] {
    const rows = this.database.all<{ id: string }>(`
      WITH RECURSIVE ids (id) AS (
        SELECT min(lesson) FROM records WHERE lesson IS NOT NULL
        UNION ALL
        SELECT (SELECT min(lesson) FROM records WHERE lesson > ids.id) FROM ids WHERE id IS NOT NULL
      )
      SELECT id FROM ids
      WHERE EXISTS (SELECT 1 FROM records WHERE lesson = ids.id AND kind IN ('lesson', 'round', 'tries'))`);
    return rows.map(({ id }) => id);
  }

  roundsByMatch(lesson: string): Map<string, number> {
    const rows = this.database.all<{ match: string; rounds: number }>(
      "SELECT match, count(*) AS rounds FROM records WHERE lesson = ? AND kind = 'round' GROUP BY match",
      lesson,
    );
    return new Map(rows.map(({ match, rounds }) => [match, rounds]));
  }

  hasRoundsAgainst(opponent: RoundOpponent, lesson: string): boolean {
    const sql = `SELECT 1 FROM records
      WHERE lesson = ? AND kind = 'round' AND value ->> 'opponent' = ? LIMIT 1`;
    return this.database.get(sql, lesson, opponent) !== undefined;
  }

  /** A round is taken in only beside a side of its match, so rounds travel with their sides. */
  withSides(records: readonly StoredRecord[]): StoredRecord[] {
    const rounds = records.filter(({ kind }) => kind === 'round');
    const matches = new Map(rounds.map((round) => [`${round.lesson} ${matchIdOf(round)}`, round]));
    const sides = [...matches.values()].flatMap((round) =>
      this.ofMatch('side', round.lesson ?? '', matchIdOf(round) ?? ''),
    );
    const given = new Set(records.filter(({ kind }) => kind === 'side').map(({ id }) => id));
    return [...sides.filter(({ id }) => !given.has(id)), ...records];
  }

  /** Everything, in batches that can each be added by themselves. */
  *batches(): Generator<{ records: StoredRecord[]; done: number }> {
    const last = this.database.get<Pick<Row, 'n'>>('SELECT max(n) AS n FROM records')?.n ?? 0;
    for (let n = 0; n < last; n += BATCH_SIZE) {
      const rows = this.database.all<Row>(
        'SELECT * FROM records WHERE n > ? AND n <= ?',
        n,
        n + BATCH_SIZE,
      );
      if (rows.length > 0) yield { records: this.withSides(rows.map(recordIn)), done: n / last };
    }
  }

  /** Drops this computer's copy of the matches that were played elsewhere, but for these days'. */
  dropRemoteMatches(keptDays: readonly string[]): void {
    const isOtherDay = 'substr(lesson, 1, 10) NOT IN (SELECT value FROM json_each(?))';
    const statements = [
      `DELETE FROM records WHERE kind = 'round' AND NOT own AND ${isOtherDay}`,
      `DELETE FROM records AS sides WHERE kind = 'side' AND ${isOtherDay} AND NOT EXISTS
       (SELECT 1 FROM records WHERE lesson = sides.lesson AND kind = 'round' AND match = sides.match)`,
    ];
    const days = JSON.stringify(keptDays);
    const dropped = this.database.transaction(() =>
      statements.reduce((sum, sql) => sum + this.database.run(sql, days), 0),
    );
    if (dropped > 0) this.#announce({ ...noChanges(), kinds: new Set(['round', 'side']) });
  }

  /** Drops records that count for nothing. It is no deletion: they may come again. */
  drop(records: readonly StoredRecord[]): void {
    for (const { kind, id } of records)
      this.database.run('DELETE FROM records WHERE kind = ? AND id = ?', kind, id);
    if (records.length > 0)
      this.#announce({ ...noChanges(), kinds: new Set(records.map(({ kind }) => kind)) });
  }

  /** Call now and then. It saves what is waiting, and notices what another process has added. */
  refresh(): void {
    const hadFailed = this.database.failure !== undefined;
    this.database.retry();
    const { epoch, failure } = this.database;
    const hasChanged = epoch !== this.#lastEpoch && !(hadFailed && failure);
    this.#lastEpoch = epoch;
    if (hasChanged)
      this.#announce({ ...noChanges(), kinds: new Set(Object.keys(KINDS) as Kind[]) });
  }

  #announce(changes: Changes): void {
    for (const listener of this.#listeners) listener(changes);
  }

  #present<K extends Kind>(condition: string, ...values: (string | number)[]): Present<K>[] {
    const sql = `SELECT ${RECORD_COLUMNS} FROM records WHERE ${condition} AND value IS NOT NULL`;
    return this.database.lists<RecordColumns>(sql, ...values).map(toRecord) as Present<K>[];
  }

  #allDeletions(): Deletions {
    const { epoch } = this.database;
    if (this.#deletions?.epoch !== epoch)
      this.#deletions = {
        epoch,
        all: new Deletions(this.all('deletion').map(({ value }) => value)),
      };
    return this.#deletions.all;
  }

  /** The new revision is higher than any that this computer has seen, whatever its clock says. */
  #stamp(draft: Draft): StoredRecord {
    const held = this.revisionOf(draft.kind, draft.id) ?? 0;
    const taken = this.#allDeletions().lastRevisionTaken(draft);
    const rev = Math.max(Date.now(), held + 1, taken === Infinity ? 0 : taken + 1);
    const record = { ...draft, rev, signature: undefined };
    const { sign } = this.#destination;
    const isSigned = sign && rulesOf(draft.kind).writer === 'teacher';
    return isSigned ? { ...record, signature: sign(record) } : record;
  }
}
