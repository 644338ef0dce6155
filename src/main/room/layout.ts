// Where things are in a class folder. Paths are relative to it, with forward slashes.
import { freshId } from '../platform/entropy';
import type { RoomKeys } from './keys';

export const ROOM_FOLDER = 'roshambo-room';

export const AREAS = {
  live: `${ROOM_FOLDER}/live`,
  /** What is left for computers that still have an earlier code's key. */
  replaced: `${ROOM_FOLDER}/replaced`,
  people: `${ROOM_FOLDER}/archive/people`,
  rounds: `${ROOM_FOLDER}/archive/rounds`,
} as const;
export type Area = keyof typeof AREAS;

export const LIMITS = {
  files: 50_000,
  logBytes: 20_000_000,
  /** Also the longest line. */
  bytesARead: 1_000_000,
  damagedLines: 1_000,
} as const;

/** Sync programs make twins of folders, such as `live (1)`, so only the start of a name counts. */
export function areaOf(path: string): Area {
  const area = /\/(people|rounds|replaced)[^/]*\//i.exec(path)?.[1]?.toLowerCase();
  return (area as Area | undefined) ?? 'live';
}

/** The room, the time and a random part; then the lesson's tag, or a mark for a teacher's log. */
export function newLogPath(keys: RoomKeys, area: Area, lesson?: string): string {
  const time = Date.now().toString(36).padStart(9, '0');
  const mark = lesson === undefined ? keys.canSign && 'teacher' : keys.tagOf(lesson);
  return `${AREAS[area]}/${[keys.id, time, freshId(), mark].filter(Boolean).join('-')}.log`;
}

/** Nothing for a file that somebody has given another name. */
export function roomIdIn(path: string): string | undefined {
  return /\/([\da-f]{12})-\w{9}-[\da-f]{16}[^/]*$/.exec(path)?.[1];
}

/** The rooms that have logs among these files. */
export function roomIdsIn(paths: readonly string[]): string[] {
  const logs = paths.filter((path) => areaOf(path) !== 'replaced');
  return [...new Set(logs.flatMap((path) => roomIdIn(path) ?? []))];
}

/** Names are only hints, so this decides no more than what is read first. */
export function readingOrder(a: string, b: string): number {
  const areas = Object.keys(AREAS);
  const rankOf = (path: string): number =>
    2 * areas.indexOf(areaOf(path)) - Number(path.endsWith('-teacher.log'));
  return rankOf(a) - rankOf(b) || Number(a < b) - Number(a > b);
}
