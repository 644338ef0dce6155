// Reading a class list from a file or a paste. It only reads: nothing here is stored.
import { basename } from 'node:path';
import {
  LIST_LIMITS,
  type ListChoices,
  type ListFile,
  type ListTable,
} from '../../../shared/contract/class-lists';
import { LIMITS } from '../../../shared/domain';
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';
import { decodeText, encodingOf, readSmallFile } from '../../platform/text-file';
import { isFilled } from './cells';
import { isZip, kindOfBytes, kindOfText, refuseKind } from './file-kinds';
import { guessTable } from './guess';
import { rowsOfText } from './split';

/** More than any list, so that a photograph of one is still called a photograph. */
const MOST_BYTES_LOOKED_AT = 20_000_000;

export function openListFile(path: string): ListFile {
  const [name, bytes] = [basename(path), readSmallFile(path, MOST_BYTES_LOOKED_AT)];
  refuseKind(name, kindOfBytes(bytes));
  const [most, limit] = isZip(bytes)
    ? [LIST_LIMITS.workbookBytes, `${LIST_LIMITS.workbookBytes / 1e6} MB`]
    : [LIMITS.classListBytes, `${LIMITS.classListBytes / 1e3} kB`];
  if (bytes.length > most) refuse(message('json.tooLarge', { path, limit }));
  // A copy, or the whole buffer behind it would travel to the page.
  return { name, bytes: new Uint8Array(bytes) };
}

export function namesIn({ rows }: ListTable): string[] {
  return rows.flatMap(({ name, skipped }) => (skipped ? [] : name));
}

export function readPaste(text: string, columns?: number[]): ListTable {
  if (text.length > LIMITS.classListBytes)
    refuse(message('classList.pasteTooLong', { limit: LIMITS.classListBytes }));
  return guessTable(rowsOfText(text), columns);
}

/** For where no table is shown. A name that is too long is refused, since nobody would see it go. */
export function readPastedNames(text: string): string[] {
  const table = readPaste(text);
  if (table.rows.some(({ skipped }) => skipped === 'tooLong'))
    refuse(message('nameTooLong', { limit: LIMITS.name }));
  return namesIn(table);
}

async function readSheet(file: ListFile, { sheet, columns }: ListChoices): Promise<ListTable> {
  const { readWorkbook } = await import('./workbook');
  const sheets = (await readWorkbook(file)).filter(({ rows }) => rows.some(isFilled));
  // A cover sheet may come before the list, and has few names under no heading.
  const tops = sheets.map(({ rows }) => guessTable(rows.filter(isFilled).slice(0, 50)));
  const scores = tops.map((top) => namesIn(top).length * (top.headings.some(Boolean) ? 3 : 1));
  const shown = sheet ?? scores.findIndex((score) => 2 * score >= Math.max(...scores));
  const table = guessTable(sheets[shown]?.rows ?? [], columns);
  return { ...table, sheets: { names: sheets.map(({ name }) => name), shown } };
}

function readText({ name, bytes }: ListFile, choices: ListChoices): ListTable {
  const encoding = choices.encoding ?? encodingOf(bytes);
  const text = decodeText(bytes, encoding);
  // In a wrong encoding any text looks like something else, and the teacher must be able to go back.
  if (!choices.encoding) refuseKind(name, kindOfText(text));
  return { ...readPaste(text, choices.columns), encoding };
}

export async function readListFile(file: ListFile, choices: ListChoices = {}): Promise<ListTable> {
  const isWorkbook = isZip(Buffer.from(file.bytes.subarray(0, 4)));
  const table = isWorkbook ? await readSheet(file, choices) : readText(file, choices);
  if (table.rows.length === 0) refuse(message('classList.empty', { name: file.name }));
  return table;
}
