import { join } from 'node:path';
import { type Message, message } from '../../shared/i18n';
import { refuse } from '../platform/errors';
import type { YieldPoint } from '../platform/job';
import { tooLarge } from '../platform/text-file';
import type { StoredRecord } from '../store/record';
import { BATCH_SIZE, type Store } from '../store/store';
import type { RoomKeys } from './keys';
import { LIMITS } from './layout';
import { type OpenedLine, openLine } from './line';
import type { Share } from './share';

/** Enough of a sealed line's end to tell that a file still begins as it did. */
const TAIL_LENGTH = 24;

/** How far a log has been read. It is stored in the transaction that adds its records. */
export interface Progress {
  /** Just after the last whole line, and the text before that. */
  offset: number;
  tail: string;
  /** The file's size and time when it was read to its end. */
  end?: { size: number; modified: number };
  lines: number;
  damaged: number;
  closed: boolean;
  isNewer: boolean;
  writer?: string;
}

export const UNREAD: Progress = {
  offset: 0,
  tail: '',
  lines: 0,
  damaged: 0,
  closed: false,
  isNewer: false,
};

export interface ReaderDependencies {
  store: Store;
  share: Share;
  keys: RoomKeys;
  /** Whether this computer wants a record that the room has. */
  keeps(record: StoredRecord): boolean;
}

/** `changed` means that what was read before is no longer what the file holds. */
export type ReadResult = { progress: Progress; lines: OpenedLine[] } | 'gone' | 'changed';

function after(progress: Progress, text: string, line?: OpenedLine): Progress {
  const isDamaged = line ? line.hasForgeries : text.trim() !== '';
  return {
    offset: progress.offset + text.length,
    tail: (progress.tail + text).slice(-TAIL_LENGTH),
    lines: progress.lines + Number(line !== undefined),
    damaged: progress.damaged + Number(isDamaged),
    closed: line ? line.closes === true : progress.closed,
    isNewer: progress.isNewer || line?.isNewer === true,
    writer: progress.writer ?? line?.writer,
  };
}

/** Adds the next part of a log to the store. It stops at the last whole line. */
export async function readLog(
  { store, share, keys, keeps }: ReaderDependencies,
  path: string,
  before: Progress,
  yieldPoint: YieldPoint,
): Promise<ReadResult> {
  const from = before.offset - before.tail.length;
  const chunk = await share.call('read', path, from, LIMITS.bytesARead);
  if (!chunk) return 'gone';
  const { bytes, size, modified } = chunk;
  if (size > LIMITS.logBytes) throw tooLarge(join(share.folder, path), LIMITS.logBytes);
  const text = Buffer.from(bytes).toString('latin1');
  const fresh = text.slice(before.tail.length, text.lastIndexOf('\n') + 1);
  const wasEdited = !fresh && before.end?.size === size && before.end.modified !== modified;
  if (!text.startsWith(before.tail) || wasEdited) return 'changed';
  const isAtEnd = bytes.length < LIMITS.bytesARead;
  if (before.damaged > LIMITS.damagedLines || (!fresh && !isAtEnd)) refuse(notALog(share, path));
  if (!fresh && before.end?.size === size) return { progress: before, lines: [] };

  let progress = before;
  let batch: StoredRecord[] = [];
  const lines: OpenedLine[] = [];
  function save(): void {
    store.add(batch, { log: path, progress: JSON.stringify(progress), keepsForGood: keys.canSign });
    batch = [];
  }
  for (const [lineText] of fresh.matchAll(/\n*[^\n]*\n/g)) {
    const line = openLine(keys, lineText);
    progress = after(progress, lineText, line);
    if (progress.damaged > LIMITS.damagedLines) break;
    if (line) lines.push(line);
    batch.push(...(line?.records.filter(keeps) ?? []));
    if (batch.length >= BATCH_SIZE) save();
    await yieldPoint(() => ({ done: progress.offset / size }));
  }
  if (isAtEnd) progress = { ...progress, end: { size, modified } };
  save();
  return { progress, lines };
}

const notALog = (share: Share, path: string): Message =>
  message('folder.notALog', { path: join(share.folder, path) });

/** What the teacher is told of a log that could not be read whole. */
export function faultOf(share: Share, path: string, progress: Progress): Message | undefined {
  if (progress.damaged === 0 && !progress.isNewer) return undefined;
  const fullPath = join(share.folder, path);
  if (progress.isNewer) return message('folder.newer', { path: fullPath });
  if (progress.lines === 0) return notALog(share, path);
  return message('lessons.damaged', { label: fullPath, lines: progress.damaged });
}
