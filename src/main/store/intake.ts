import type { Database } from './database';
import { type Deletion, type Deletions, namesPupil, withoutNamesSince } from './deletions';
import { type Kind, rulesOf, type ValueOf } from './kinds';
import { Ledger } from './ledger';
import { matchIdOf, type StoredRecord, supersedes, textOf } from './record';
import { recordIn, type Row } from './rows';

/** What one call of `add` did. */
export interface Changes {
  kinds: Set<Kind>;
  /** Pupils of whom something was deleted. */
  deletedPupils: Set<string>;
  /** A deletion, or turning names off, has taken something that was here. */
  hasRemovedAny?: true;
  rounds: { fresh: number; known: number; deleted: number };
}

export const noChanges = (): Changes => ({
  kinds: new Set(),
  deletedPupils: new Set(),
  rounds: { fresh: 0, known: 0, deleted: 0 },
});

/** The log that records were read from, and how far that has got. */
export interface Origin {
  log: string;
  progress: string;
  /** A teacher's computer keeps what it reads for good, as its own. */
  keepsForGood: boolean;
}

/** Rules come before what they rule over, and sides before their rounds. */
const TAKING_ORDER: Partial<Record<Kind, number>> = { deletion: -2, room: -1, round: 1 };
const placeOf = ({ kind }: StoredRecord): number => TAKING_ORDER[kind] ?? 0;

/** One transaction's work of taking records in. Merging and deleting happen here and nowhere else. */
export class Intake {
  readonly #changes = noChanges();
  readonly #log?: number;
  #namesOffSince: number;

  /** With no `from`, the records were made here or imported. */
  constructor(
    private readonly database: Database,
    private readonly deletions: Deletions,
    private readonly room: string,
    private readonly from?: Origin,
  ) {
    this.#log = from && new Ledger(database, room).noteProgress(from.log, from.progress);
    this.#namesOffSince = this.#readNamesOffSince();
  }

  take(records: readonly StoredRecord[]): Changes {
    for (const record of records.toSorted((a, b) => placeOf(a) - placeOf(b))) this.#takeOne(record);
    return this.#changes;
  }

  #takeOne(given: StoredRecord): void {
    const survivor = this.deletions.survivorOf(given);
    const record = survivor && withoutNamesSince(this.#namesOffSince, survivor);
    const isAdmitted = record && (record.kind !== 'round' || this.#hasSide(record));
    if (!isAdmitted || (record !== given && textOf(record) !== textOf(given)))
      this.#replaceCopies(given, isAdmitted ? record : undefined);
    if (!isAdmitted) return this.#countRound(given, 'deleted');

    const row = this.#row(record.kind, record.id);
    const held = row && recordIn(row);
    const isNews = !held || supersedes(record, held);
    const n = isNews || !row ? this.#put(record) : row.n;
    this.#countRound(record, isNews ? 'fresh' : 'known');
    if (!isNews && record.signature !== held.signature && textOf(record) === textOf(held))
      this.database.run(
        'UPDATE records SET signature = coalesce(?, signature) WHERE n = ?',
        record.signature ?? null,
        n,
      );
    if (isNews && rulesOf(record.kind).writer !== 'local') this.#queue(n, held !== undefined);
    const isCurrent = isNews || rulesOf(record.kind).permanent || textOf(record) === textOf(held);
    if (this.#log) this.#noteCopy(this.#log, n, isCurrent);

    if (isNews && record.kind === 'deletion' && record.value) this.#apply(record.value);
    if (isNews && record.kind === 'room' && record.id === this.room) this.#applyNamesSetting();
  }

  /** A record that may not stay as it came may not stay so in its log either, or in the database. */
  #replaceCopies(given: StoredRecord, survivor?: StoredRecord): void {
    if (!this.#log) return;
    this.database.run('UPDATE logs SET outdated = 1 WHERE n = ?', this.#log);
    const row = this.#row(given.kind, given.id);
    if (row && textOf(recordIn(row)) === textOf(given)) this.#revise(row, survivor);
  }

  #countRound({ kind }: StoredRecord, fate: keyof Changes['rounds']): void {
    if (kind === 'round') this.#changes.rounds[fate] += 1;
  }

  #row(kind: string, id: string): Row | undefined {
    return this.database.get('SELECT * FROM records WHERE kind = ? AND id = ?', kind, id);
  }

  #hasSide(record: StoredRecord): boolean {
    const sql = "SELECT 1 FROM records WHERE lesson = ? AND kind = 'side' AND match = ?";
    return !!this.database.get(sql, record.lesson ?? null, matchIdOf(record) ?? null);
  }

  #put(record: StoredRecord, own = this.from?.keepsForGood ?? true): number {
    const { kind, id, rev, pupil = null, lesson = null, value, signature = null } = record;
    this.#changes.kinds.add(kind);
    const row = this.database.get<Pick<Row, 'n'>>(
      `INSERT INTO records (kind, id, rev, pupil, lesson, match, value, signature, own)
       VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
       ON CONFLICT DO UPDATE
       SET rev = ?3, pupil = ?4, lesson = ?5, match = ?6, value = ?7, signature = ?8, own = ?9
       RETURNING n`,
      ...[kind, id, rev, pupil, lesson, matchIdOf(record) ?? null],
      ...[value && JSON.stringify(value), signature, Number(own)],
    );
    return row?.n ?? 0;
  }

  /** A record goes to this room, and to every other that has an earlier revision of it. */
  #queue(n: number, isReplacement: boolean): void {
    if (isReplacement) {
      this.database.run('UPDATE copies SET current = 0 WHERE record = ?', n);
      this.database.run(
        `INSERT OR REPLACE INTO outbox (record, room, again)
         SELECT DISTINCT record, room, 0 FROM copies CROSS JOIN logs ON logs.n = log WHERE record = ?`,
        n,
      );
    }
    if (this.#log) return;
    const sql = 'INSERT OR REPLACE INTO outbox (record, room, again) VALUES (?, ?, 0)';
    this.database.run(sql, n, this.room);
  }

  #noteCopy(log: number, n: number, isCurrent: boolean): void {
    this.database.run(
      `INSERT INTO copies (log, record, current) VALUES (?1, ?2, ?3)
       ON CONFLICT DO UPDATE SET current = max(current, ?3)`,
      ...[log, n, Number(isCurrent)],
    );
    if (isCurrent)
      this.database.run('DELETE FROM outbox WHERE record = ? AND room = ?', n, this.room);
  }

  #apply(deletion: Deletion): void {
    this.deletions.include(deletion);
    for (const { pupil, salt, upTo } of deletion.targets)
      if (pupil !== undefined && salt === undefined && upTo === undefined)
        this.#changes.deletedPupils.add(pupil);
    for (const row of rowsTouchedBy(this.database, deletion)) {
      const survivor = this.deletions.survivorOf(recordIn(row));
      if (this.#revise(row, survivor) && row.pupil) this.#changes.deletedPupils.add(row.pupil);
    }
  }

  #readNamesOffSince(): number {
    const row = this.#row('room', this.room);
    const settings = row && (recordIn(row).value as ValueOf<'room'> | null);
    return row && settings?.storeNames === false ? row.rev : Infinity;
  }

  /** Takes the names off what was played before this computer heard of the setting. */
  #applyNamesSetting(): void {
    const since = (this.#namesOffSince = this.#readNamesOffSince());
    if (since === Infinity) return;
    const ledger = new Ledger(this.database, this.room);
    const sql = "SELECT * FROM records WHERE kind IN ('side', 'guest') AND rev > ?";
    for (const row of this.database.all<Row>(sql, since)) {
      const record = recordIn(row);
      if (ledger.includes(record)) this.#revise(row, withoutNamesSince(since, record));
    }
  }

  /** Puts what survives of a row in its place. False if that is the row as it was. */
  #revise(row: Row, survivor?: StoredRecord): boolean {
    const before = recordIn(row);
    if (survivor && textOf(survivor) === textOf(before)) return false;
    this.database.run(
      'UPDATE logs SET outdated = 1 WHERE n IN (SELECT log FROM copies WHERE record = ?)',
      row.n,
    );
    this.#changes.kinds.add(row.kind);
    this.#changes.hasRemovedAny = true;
    if (survivor) this.#put(survivor, row.own === 1);
    else this.database.run('DELETE FROM records WHERE n = ?', row.n);

    if (!survivor && before.kind === 'side' && !this.#hasSide(before)) {
      const sql = "SELECT * FROM records WHERE lesson = ? AND kind = 'round' AND match = ?";
      for (const round of this.database.all<Row>(sql, row.lesson, matchIdOf(before) ?? null))
        this.#revise(round);
    }
    return true;
  }
}

/** Every row that the deletion may take or change, each once. */
export function rowsTouchedBy(
  database: Database,
  { targets, listed, reassigned }: Deletion,
): Row[] {
  const where = (condition: string, ...values: string[]): Row[] =>
    database.all(`SELECT * FROM records WHERE ${condition}`, ...values);
  const pupils = (): string[] =>
    database
      .all<{ pupil: string }>('SELECT DISTINCT pupil FROM records WHERE pupil IS NOT NULL')
      .map(({ pupil }) => pupil);
  const rows = [
    ...targets.flatMap((target) => {
      if (target.pupil === undefined) return where('lesson = ?', target.lesson ?? '');
      const ids = target.salt ? pupils().filter((id) => namesPupil(target, id)) : [target.pupil];
      return ids.flatMap((id) => where('pupil = ?', id));
    }),
    ...listed.flatMap(({ kind, id }) => where('kind = ? AND id = ?', kind, id)),
    ...reassigned.flatMap(({ side }) => where("kind = 'side' AND id = ?", side)),
  ];
  return [...new Map(rows.map((row) => [row.n, row])).values()];
}
