import type { Message } from '../i18n';
import { command, query } from './call';

export const LIST_LIMITS = {
  rows: 2_000,
  columns: 100,
  workbookBytes: 5_000_000,
  unpackedBytes: 20_000_000,
} as const;

/** What the teacher can read a text file as, and the script that each is for, where it has one. */
export const ENCODINGS = {
  'utf-8': 'Unicode',
  'utf-16le': 'Unicode',
  'utf-16be': 'Unicode',
  'windows-1252': 'Latn',
  'windows-1250': 'Latn',
  'windows-1254': 'Latn',
  macintosh: 'Latn',
  'windows-1251': 'Cyrl',
  'koi8-r': 'Cyrl',
  ibm866: 'Cyrl',
  'windows-1256': 'Arab',
  gb18030: 'Hans',
  big5: 'Hant',
  shift_jis: 'Jpan',
  'euc-jp': 'Jpan',
  'euc-kr': 'Kore',
} as const;
export type Encoding = keyof typeof ENCODINGS;

export interface ListFile {
  name: string;
  bytes: Uint8Array;
}

/** Where the teacher overrides the guess. */
export interface ListChoices {
  encoding?: Encoding;
  sheet?: number;
  columns?: number[];
}

/** Why a row is not ticked. */
export type SkipReason =
  'heading' | 'notAName' | 'noName' | 'tooLong' | 'notAPupil' | 'left' | 'repeated';
/** Why the teacher should look at a row. */
type RowDoubt = 'unusual' | 'sameName' | 'sameId' | 'garbled';

export interface TableRow {
  cells: string[];
  /** What the chosen columns spell. */
  name: string;
  skipped?: SkipReason;
  doubt?: RowDoubt;
}

/** A file or a paste as a table, with the guess at which parts of it are pupils' names. */
export interface ListTable {
  /** One for each column. It is empty where the file gives none. */
  headings: string[];
  /** Those that make the name, in order. */
  columns: number[];
  /** Nothing but the look of the cells picked them from among others. */
  columnsInDoubt: boolean;
  /** The column that says which class a row is in, if the file has several. */
  classColumn?: number;
  rows: TableRow[];
  /** Only a text file has one. */
  encoding?: string;
  /** Only a workbook has them. */
  sheets?: { names: string[]; shown: number };
}

export interface ListedPupil {
  id: string;
  name: string;
}

export interface SchoolClass {
  id: string;
  name: string;
  pupils: ListedPupil[];
}

export interface EditedPupil {
  /** With none, the pupil is new. */
  id?: string;
  name: string;
  /** The id under which a new pupil has played with a typed name. */
  typedId?: string;
  /** The id of the class that the pupil moves to. */
  moveTo?: string;
}

export interface ClassEdit {
  /** With none, the class is new. */
  id?: string;
  name: string;
  pupils: EditedPupil[];
  /** Ids. A pupil who is in neither list was added on another computer meanwhile, and stays. */
  removed: string[];
}

export const CLASS_LIST_CALLS = {
  classes: query<undefined, SchoolClass[]>({ teacher: true }),
  /** A file that the teacher picks. */
  openClassList: command<undefined, ListFile>({ teacher: true }),
  readClassList: query<{ source: ListFile | string } & ListChoices, ListTable>({ teacher: true }),
  readPastedNames: query<{ text: string }, string[]>(),
  saveClass: command<ClassEdit, Message>({ teacher: true }),
  deleteClass: command<{ id: string }>({ teacher: true }),
};
