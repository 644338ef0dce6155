import type { Message } from '../../shared/i18n';
import type { Note } from '../notes/format';

/** Roshambo writes only in here, inside the folder that the teacher chose. */
export const HOME = 'roshambo-class';

export interface Setup {
  dataFolder: string;
  classFolder: string;
  storeNames: boolean;
  /** It was a drive of its own when last seen, so an ordinary folder in its place is not it. */
  wasMounted: boolean;
  /** Erasures that have been carried out in the folder already. */
  swept: readonly string[];
}

/** From the app to the process that talks to the share. Each has a higher `serial`. */
export type Request = { serial: number } & (
  { type: 'setup'; setup: Setup } | { type: 'saved'; path?: string } | { type: 'read-all' }
);

export interface FileNews {
  path: string;
  /** Missing when the file is gone. */
  lesson?: string;
  lines: string[];
  /** The lines replace what was known, and do not follow it. */
  fresh: boolean;
}

/** What that process says after each look at the share. */
export interface Report {
  /** Why it could not be reached, or not be written to. */
  problem?: Message;
  files: FileNews[];
  /** All of them, whenever any has changed. */
  notes?: Note[];
  /** The date that most computers in the room agree on. */
  day?: string;
  computers: number;
  mounted?: boolean;
  swept?: string[];
  /** All that was saved up to this request has been copied. */
  copied: number;
  /** Every lesson has been read since this request. */
  read: number;
}

/** A line to that process. */
export interface Link {
  send(request: Request): void;
  close(): void;
}

export type Connect = (onReport: (report: Report) => void, onExit: () => void) => Link;
