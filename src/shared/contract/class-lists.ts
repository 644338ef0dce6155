import type { Message } from '../i18n';
import { command, query } from './call';

/** A class list as it was understood, for the teacher to check. */
export interface ClassReading {
  names: string[];
  /** How it was read, and what was left out. */
  remarks: Message[];
  /** The top of each column, and which of them make up a name. */
  columns: string[];
  used: number[];
}

export const CLASS_LIST_CALLS = {
  /** The text of a file that the teacher picks. */
  openClassList: command<undefined, string>({ teacher: true }),
  readClassList: query<{ text: string; used?: number[] }, ClassReading>({ teacher: true }),
  saveClass: command<{ id?: string; name: string; names: string[] }, Message>({ teacher: true }),
  deleteClass: command<{ id: string }>({ teacher: true }),
};
