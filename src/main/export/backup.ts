// A backup is a log that is not sealed: a header, a batch of records on each line, and an end mark.
import * as v from 'valibot';
import { type Message, message } from '../../shared/i18n';
import { cannot, refuse } from '../platform/errors';
import type { YieldPoint } from '../platform/job';
import { parseJson } from '../platform/json';
import { readLines, readStart } from '../platform/text-file';
import { rulesOf } from '../store/kinds';
import { isRecord, type StoredRecord } from '../store/record';
import type { Changes, Store } from '../store/store';
import { writeOutput } from './output';

export const BACKUP_EXTENSION = 'roshambo';
const HEADER = { format: 'roshambo-backup', version: 1 };
const END = { end: true };
/** Far more than a batch of the largest robots. */
const MAX_LINE_LENGTH = 20_000_000;

const LINE = v.partial(
  v.object({ version: v.number(), records: v.array(v.unknown()), end: v.boolean() }),
);

export async function saveBackup(
  store: Store,
  path: string,
  dataFolder: string,
  yieldPoint: YieldPoint,
): Promise<Message> {
  return writeOutput(path, dataFolder, async (write) => {
    const writeLine = (line: object): void => write(`${JSON.stringify(line)}\n`);
    let rounds = 0;
    writeLine(HEADER);
    for (const { records, done } of store.batches()) {
      writeLine({ records: records.map((record) => ({ ...record, signature: undefined })) });
      rounds += records.filter(({ kind }) => kind === 'round').length;
      await yieldPoint(() => ({ done }));
    }
    writeLine(END);
    return message('backup.saved', { rounds, path });
  });
}

export function isBackup(path: string): boolean {
  return readStart(path, 100).includes(`"${HEADER.format}"`);
}

/** Adds a backup to the store. Doing it again changes nothing. */
export async function addBackup(
  store: Store,
  { path, size }: { path: string; size: number },
  yieldPoint: YieldPoint,
): Promise<{ rounds: Changes['rounds']; problems: Message[] }> {
  // Another computer's knockout and recent players are only for a computer that has none of its own.
  const isNewComputer = store.all('visit').length + store.all('knockout').length === 0;
  const isWanted = ({ kind }: StoredRecord): boolean =>
    isNewComputer || rulesOf(kind).writer !== 'local';
  const rounds = { fresh: 0, known: 0, deleted: 0 };
  let damaged = 0;
  let hasEnded = false;
  try {
    for (const { text, bytesRead } of readLines(path, MAX_LINE_LENGTH)) {
      await yieldPoint(() => ({ done: bytesRead / size }));
      const line = text.trim() ? parseJson(text.trim()) : {};
      if (!v.is(LINE, line)) {
        damaged += 1;
        continue;
      }
      if ((line.version ?? 0) > HEADER.version) refuse(message('backup.newer', { path }));
      hasEnded ||= line.end === true;
      const records = line.records?.filter(isRecord) ?? [];
      damaged += Number(records.length < (line.records?.length ?? 0));
      const added = store.add(records.filter(isWanted)).rounds;
      for (const fate of ['fresh', 'known', 'deleted'] as const) rounds[fate] += added[fate];
    }
  } catch (error) {
    refuse(cannot('Read', path, error));
  }
  const problems = [
    ...(damaged > 0 ? [message('lessons.damaged', { label: path, lines: damaged })] : []),
    ...(hasEnded ? [] : [message('backup.cutShort', { path })]),
  ];
  return { rounds, problems };
}
