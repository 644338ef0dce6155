import type { YieldPoint } from '../platform/job';
import { localDay } from '../platform/local-time';
import type { Unsent } from '../store/ledger';
import { isRecord, matchIdOf, type StoredRecord } from '../store/record';
import { BATCH_SIZE, type Store } from '../store/store';
import type { RoomKeys } from './keys';
import type { Area } from './layout';
import { isAuthorised } from './line';
import type { LogWriter } from './log-writer';
import type { Logs } from './logs';

const TRICKLE = 20;
const RECORDS_AN_ARCHIVE_LOG = 3_000;
/** A robot can be a thousand times the size of a round, so lines are cut by size too. */
const CHARACTERS_A_LINE = 100_000;

export interface SenderDependencies {
  store: Store;
  keys: RoomKeys;
  logs: Logs;
  writer: LogWriter;
}

function linesOf(records: readonly StoredRecord[]): StoredRecord[][] {
  const lines: StoredRecord[][] = [];
  let characters = Infinity;
  for (const record of records) {
    const { length } = JSON.stringify(record);
    if (characters + length > CHARACTERS_A_LINE || lines.at(-1)?.length === BATCH_SIZE) {
      lines.push([]);
      characters = 0;
    }
    lines.at(-1)?.push(record);
    characters += length;
  }
  return lines;
}

/** Gives the class folder the records that it lacks. New, lost and folded ones all go this way. */
export class Sender {
  constructor(private readonly deps: SenderDependencies) {}

  /** Sends one batch. False if there was nothing that could be sent yet. */
  async sendSome(yieldPoint: YieldPoint): Promise<boolean> {
    const { store, logs } = this.deps;
    if (!store.ledger.hasUnsent) return false;
    // A deletion or a later revision may be waiting there.
    if (!logs.hasRead('live', 'replaced', 'people')) return false;
    const fresh = store.ledger.unsent(false, BATCH_SIZE);
    if (fresh.length > 0 && (await this.#send(fresh, 'live', yieldPoint))) return true;
    const again = store.ledger.unsent(
      true,
      this.deps.keys.canSign ? RECORDS_AN_ARCHIVE_LOG : BATCH_SIZE,
    );
    return again.length > 0 && this.#send(again, 'people', yieldPoint);
  }

  async #send(
    unsent: readonly Unsent[],
    peopleArea: Area,
    yieldPoint: YieldPoint,
  ): Promise<boolean> {
    const { store, keys, logs } = this.deps;
    // A pupil's computer has other computers' matches only for the day, and leaves those to them.
    const isOurs = ({ record, isOwn }: Unsent): boolean =>
      isRecord(record) &&
      (keys.canSign || ((isOwn || !matchIdOf(record)) && isAuthorised(keys, record)));
    const ours = new Set(unsent.filter(isOurs).map(({ record }) => record));
    const notOurs = unsent.map(({ record }) => record).filter((record) => !ours.has(record));
    store.ledger.skip(notOurs);
    store.drop(notOurs.filter((record) => this.#isOverruled(record)));

    const today = localDay();
    const isTodays = ({ lesson }: StoredRecord): boolean => lesson?.startsWith(today) === true;
    // A reopened lesson's rounds come one by one, and would each get a file of the archive.
    const isTrickle = keys.canSign && peopleArea === 'live' && unsent.length < TRICKLE;
    const isHistory = (record: StoredRecord): boolean =>
      !!matchIdOf(record) && !isTodays(record) && !isTrickle;
    const history = [...ours].filter(isHistory);
    const others = [...ours].filter((record) => !isHistory(record));
    const isArchived = (record: StoredRecord): boolean =>
      keys.canSign && peopleArea === 'people' && !isTodays(record);
    await this.#appendLive(
      others.filter((record) => !isArchived(record)),
      yieldPoint,
    );
    await this.#archive('people', others.filter(isArchived), yieldPoint);

    // The archive may hold these already, so it is read first.
    for (const { lesson = '' } of history) logs.wantArchiveOf(lesson);
    const lesson = history[0]?.lesson;
    if (lesson === undefined) return true;
    if (!logs.hasRead('rounds')) return unsent.length > history.length;
    if (!keys.canSign) await this.#appendLive(history, yieldPoint);
    else {
      const matches = store.ledger.unsentMatchesOf(lesson, RECORDS_AN_ARCHIVE_LOG);
      await this.#archive('rounds', matches, yieldPoint, lesson);
    }
    return true;
  }

  /** Once a class is the teacher's, only the places that a teacher has signed count. */
  #isOverruled({ kind, value, signature }: StoredRecord): boolean {
    const classId = kind === 'place' && !signature ? value?.classId : undefined;
    return classId !== undefined && !!this.deps.store.get('class', classId)?.signature;
  }

  async #appendLive(records: readonly StoredRecord[], yieldPoint: YieldPoint): Promise<void> {
    const { store, logs, writer } = this.deps;
    for (const line of linesOf(records))
      await logs.readBack(await writer.append({ records: store.withSides(line) }), yieldPoint);
  }

  async #archive(
    area: Area,
    records: readonly StoredRecord[],
    yieldPoint: YieldPoint,
    lesson?: string,
  ): Promise<void> {
    const { store, logs, writer } = this.deps;
    if (records.length === 0) return;
    const lines: string[] = [];
    for (const line of linesOf(records)) {
      lines.push(writer.seal({ records: store.withSides(line) }));
      await yieldPoint(() => ({ done: 0 }));
    }
    await logs.readBack(await writer.writeClosed(area, lines, lesson), yieldPoint);
  }
}
