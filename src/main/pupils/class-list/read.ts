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
import { decodeText, readSmallFile, tooLarge } from '../../platform/text-file';
import { isFilled } from './cells';
import { formatOf } from './file-kinds';
import { guessTable } from './guess';
import { rowsOfText } from './split';

export function openListFile(path: string): ListFile {
  // A copy, or the whole buffer behind it would travel to the page.
  const bytes = new Uint8Array(readSmallFile(path, LIST_LIMITS.workbookBytes));
  return { name: basename(path), bytes };
}

/** The names that are ticked when the table is first shown. */
export function namesIn({ rows, classColumn = -1, firstClass }: ListTable): string[] {
  return rows
    .filter(({ skipped, cells }) => !skipped && (!firstClass || cells[classColumn] === firstClass))
    .map(({ name }) => name);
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

async function readSheet(
  file: ListFile,
  { sheet, columns, encoding }: Omit<ListChoices, 'encoding'> & { encoding?: string },
): Promise<ListTable> {
  const { readWorkbook } = await import('./workbook');
  const sheets = readWorkbook(file, encoding).filter(({ rows }) => rows.some(isFilled));
  // A cover sheet may come before the list, and has few names under no heading.
  const tops = sheets.map(({ rows }) => guessTable(rows.filter(isFilled).slice(0, 50)));
  const scores = tops.map((top) => namesIn(top).length * (top.headings.some(Boolean) ? 3 : 1));
  const shown = sheet ?? scores.findIndex((score) => 2 * score >= Math.max(...scores));
  const { rows = [], hiddenRows } = sheets[shown] ?? {};
  const names = sheets.map(({ name }) => name);
  return { ...guessTable(rows, columns), hiddenRows, sheets: { names, shown } };
}

function readText({ name, bytes }: ListFile, encoding: string, columns?: number[]): ListTable {
  if (bytes.length > LIMITS.classListBytes) throw tooLarge(name, LIMITS.classListBytes);
  return { ...readPaste(decodeText(bytes, encoding), columns), encoding };
}

export async function readListFile(file: ListFile, choices: ListChoices = {}): Promise<ListTable> {
  const { isWorkbook, encoding } = formatOf(file);
  const table = isWorkbook
    ? await readSheet(file, { ...choices, encoding })
    : readText(file, choices.encoding ?? encoding, choices.columns);
  if (table.rows.length === 0) refuse(message('classList.empty', { name: file.name }));
  return table;
}
