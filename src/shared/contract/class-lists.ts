import * as v from 'valibot';
import { LIMITS } from '../domain';
import { type Encoding, ENCODINGS } from '../encodings';
import type { Message } from '../i18n';
import { command, query, text, typed } from './call';

export const LIST_LIMITS = {
  rows: 2_000,
  columns: 100,
  workbookBytes: 5_000_000,
  unpackedBytes: 20_000_000,
} as const;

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

/** What deleting a class would take. */
export interface ClassDeletion {
  lessons: number;
  rounds: number;
  /** The names of those who go with it, and of those who belong elsewhere too. */
  leaving: string[];
  staying: string[];
}

export interface SchoolClass {
  id: string;
  name: string;
  pupils: ListedPupil[];
}

/** What the teacher did to one row of the editor. */
export interface RowChange {
  name?: string;
  pupilId?: string;
  removed?: boolean;
  moveTo?: string;
}

/** A class editor that was not closed. The main process only holds it, and gives it back. */
export interface UnsavedClass {
  /** The class as the editor found it. With none, the class is new. */
  original?: SchoolClass;
  list: {
    source: ListFile | string;
    choices: ListChoices;
    onlyClass?: string;
    ticks: [row: number, ticked: boolean][];
  };
  edits: {
    name: string;
    changes: [key: string, change: RowChange][];
    added: string[];
    removesMissing?: boolean;
  };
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
  /** The class as the editor found it, so that only what this teacher changed is saved. */
  opened: v.optional(v.object({ name: text, pupils: v.array(v.object({ id, name: text })) })),
  /** With none, the class is new. */
  id: v.optional(id),
  name: v.pipe(v.string(), v.maxLength(LIMITS.lessonLabel), v.regex(/\S/)),
  pupils: v.pipe(v.array(editedPupil), v.maxLength(LIST_LIMITS.rows)),
  /** Ids. A pupil who is in neither list was added on another computer meanwhile, and stays. */
  removed: v.pipe(v.array(id), v.maxLength(LIMITS.classSize)),
});
export type ClassEdit = v.InferOutput<typeof classEdit>;

export const CLASS_LIST_CALLS = {
  classes: query({ reply: typed<SchoolClass[]>(), teacher: true, changesRoom: true }),
  /** A file that the teacher picks. */
  openClassList: command({ reply: typed<ListFile>(), teacher: true, changesRoom: true }),
  readClassList: query({
    request: v.strictObject({
      source: v.union([v.string(), file]),
      encoding: v.optional(v.picklist(Object.keys(ENCODINGS) as Encoding[])),
      sheet: v.optional(place),
      columns: v.optional(v.pipe(v.array(place), v.maxLength(LIST_LIMITS.columns))),
    }),
    reply: typed<ListTable>(),
    teacher: true,
    changesRoom: true,
  }),
  readPastedNames: query({
    request: v.strictObject({ text: v.string() }),
    reply: typed<string[]>(),
  }),
  /** With nothing, it forgets. As a command, it would have every list read again at each key. */
  keepUnsavedClass: query({
    request: v.optional(v.custom<UnsavedClass>((value) => typeof value === 'object')),
    teacher: true,
    changesRoom: true,
  }),
  /** Refuses, once, if a pupil has been deleted since. */
  unsavedClass: query({
    reply: typed<UnsavedClass | undefined>(),
    teacher: true,
    changesRoom: true,
  }),
  saveClass: command({
    request: classEdit,
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
  classDeletion: query({
    request: v.strictObject({ id }),
    reply: typed<ClassDeletion>(),
    teacher: true,
    changesRoom: true,
  }),
  deleteClass: command({
    request: v.strictObject({ id }),
    reply: typed<Message>(),
    teacher: true,
    changesRoom: true,
  }),
};
