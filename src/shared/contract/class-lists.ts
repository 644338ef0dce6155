import * as v from 'valibot';
import { LIMITS } from '../domain';
import type { Message } from '../i18n';
import { command, query, text, typed } from './call';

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
  macroman: 'Latn',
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
  /** The class to begin with, in a file that has a column of names for each. */
  firstClass?: string;
  rows: TableRow[];
  /** How many rows of the sheet are hidden or filtered out. They are not in `rows`. */
  hiddenRows?: number;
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

const id = v.pipe(text, v.nonEmpty());
const place = v.pipe(v.number(), v.integer(), v.minValue(0));
const file = v.strictObject({
  name: text,
  bytes: v.custom<Uint8Array>(
    (bytes) => bytes instanceof Uint8Array && bytes.length <= LIST_LIMITS.workbookBytes,
  ),
});
export type ListFile = v.InferOutput<typeof file>;

const editedPupil = v.strictObject({
  /** With none, the pupil is new. */
  id: v.optional(id),
  name: text,
  /** The id under which a new pupil has played with a typed name. */
  typedId: v.optional(id),
  /** The id of the class that the pupil moves to. */
  moveTo: v.optional(id),
});
export type EditedPupil = v.InferOutput<typeof editedPupil>;

const classEdit = v.strictObject({
  /** With none, the class is new. */
  id: v.optional(id),
  name: v.pipe(v.string(), v.maxLength(LIMITS.lessonLabel), v.regex(/\S/)),
  pupils: v.pipe(v.array(editedPupil), v.maxLength(LIST_LIMITS.rows)),
  /** Ids. A pupil who is in neither list was added on another computer meanwhile, and stays. */
  removed: v.pipe(v.array(id), v.maxLength(LIMITS.classSize)),
});
export type ClassEdit = v.InferOutput<typeof classEdit>;

export const CLASS_LIST_CALLS = {
  classes: query({ reply: typed<SchoolClass[]>(), teacher: true }),
  /** A file that the teacher picks. */
  openClassList: command({ reply: typed<ListFile>(), teacher: true }),
  readClassList: query({
    request: v.strictObject({
      source: v.union([v.string(), file]),
      encoding: v.optional(v.picklist(Object.keys(ENCODINGS) as Encoding[])),
      sheet: v.optional(place),
      columns: v.optional(v.pipe(v.array(place), v.maxLength(LIST_LIMITS.columns))),
    }),
    reply: typed<ListTable>(),
    teacher: true,
  }),
  readPastedNames: query({
    request: v.strictObject({ text: v.string() }),
    reply: typed<string[]>(),
  }),
  saveClass: command({ request: classEdit, reply: typed<Message>(), teacher: true }),
  deleteClass: command({ request: v.strictObject({ id }), teacher: true }),
};
