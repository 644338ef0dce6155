// Which logs give way to new ones. Folding, deleting and mending a damaged log are all this.
import { DAY_MS } from '../platform/local-time';
import type { Area } from './layout';

const WEEK_MS = 7 * DAY_MS;
/** Lets every computer read a log's last line before the log goes. */
const SETTLE_MS = 30_000;
/** How long a running computer is given to replace its own open log. */
const WRITERS_TURN_MS = 30_000;
const SMALL_BYTES = 100_000;
const MAX_SMALL_LOGS = 8;

export interface LogFacts {
  area: Area;
  isOwn: boolean;
  /** Read to its end, with lines of this room in it and none of a later release. */
  isUnderstood: boolean;
  /** Since it was found to hold something that has been deleted. Missing if it holds none. */
  outdatedMs?: number;
  isDamaged: boolean;
  isClosed: boolean;
  isWriterPresent: boolean;
  size: number;
  ageMs: number;
  /** Since this computer saw it grow. */
  quietMs: number;
  holdsToday(): boolean;
}

function isFinished(log: LogFacts): boolean {
  const isAbandoned = log.ageMs > WEEK_MS && !log.isWriterPresent;
  return (log.isClosed || isAbandoned) && log.quietMs > SETTLE_MS && !log.holdsToday();
}

function mustGo(log: LogFacts, isTeacher: boolean): boolean {
  if (!log.isOwn && !isTeacher) return false;
  if (log.isDamaged) return true;
  if (log.outdatedMs === undefined) return isTeacher && log.area === 'live' && isFinished(log);
  const mayGrow = !log.isOwn && !log.isClosed && log.isWriterPresent;
  return !mayGrow || log.outdatedMs > WRITERS_TURN_MS;
}

export function logsToRetire<Log extends LogFacts>(
  logs: readonly Log[],
  isTeacher: boolean,
): Log[] {
  const candidates = logs.filter(({ isUnderstood, area }) => isUnderstood && area !== 'replaced');
  // Every computer reads all of the people's archive, so it is kept to few files.
  const small = candidates.filter(({ area, size }) => area === 'people' && size < SMALL_BYTES);
  const joined = isTeacher && small.length > MAX_SMALL_LOGS ? small : [];
  return candidates.filter((log) => joined.includes(log) || mustGo(log, isTeacher));
}
