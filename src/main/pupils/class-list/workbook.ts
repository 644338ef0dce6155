// A workbook as its owner sees it. Loaded only when a teacher opens one.
import { type CellObject, read, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { strFromU8, unzipSync } from 'fflate';
import { LIST_LIMITS, type ListFile } from '../../../shared/contract/class-lists';
import { message } from '../../../shared/i18n';
import { refuse, UserError } from '../../platform/errors';
import { decodeText } from '../../platform/text-file';
import { isFilled, type Row, tidyCell } from './cells';
import { type Hidden, hiddenInOpenDocument } from './open-document';

export interface Sheet {
  name: string;
  rows: Row[];
  /** How many filled rows are hidden or filtered out, and so are not in `rows`. */
  hiddenRows: number;
}

/** Room for the most rows that a list may have, with empty and hidden ones between them. */
const MAX_ROWS_READ = 10_000;

const CONTENT = 'content.xml';
const MANIFEST = 'META-INF/manifest.xml';

function refuseLocked(name: string): never {
  return refuse(message('classList.notAList', { name, kind: message('classList.kind.locked') }));
}

/** Refuses a ZIP file that unpacks to too much. Gives an OpenDocument file's `content.xml`. */
function checkArchive({ name, bytes }: ListFile): string | undefined {
  if (strFromU8(bytes.subarray(0, 2)) !== 'PK') return undefined;
  const { unpackedBytes } = LIST_LIMITS;
  let size = 0;
  const parts = unzipSync(bytes, {
    filter(part) {
      size += part.originalSize;
      if (size > unpackedBytes)
        refuse(message('classList.workbookTooLarge', { name, limit: unpackedBytes / 1e6 }));
      return [CONTENT, MANIFEST].includes(part.name);
    },
  });
  const [content, manifest] = [CONTENT, MANIFEST].map(
    (path) => parts[path] && strFromU8(parts[path]),
  );
  if (manifest?.includes('encryption-data')) refuseLocked(name);
  return content;
}

function hiddenInExcel({ Workbook }: WorkBook, sheet: WorkSheet, index: number): Hidden {
  return {
    sheet: Boolean(Workbook?.Sheets?.[index]?.Hidden),
    row: (place) => Boolean(sheet['!rows']?.[place]?.hidden),
    column: (place) => Boolean(sheet['!cols']?.[place]?.hidden),
  };
}

/** A cell's text as it is shown, so that the ID 0041 keeps its zeros. */
const textOf = (cell?: CellObject): string =>
  cell?.t === 'e' ? '' : tidyCell(cell?.w ?? String(cell?.v ?? ''));

function visiblePartOf(sheet: WorkSheet, hidden: Hidden): Omit<Sheet, 'name'> {
  const cells = (sheet['!data'] ?? []).slice(0, MAX_ROWS_READ);
  const all = Array.from(cells, (row = []) =>
    Array.from(row.slice(0, LIST_LIMITS.columns), textOf),
  );
  const hiddenRows = all.filter((row, place) => hidden.row(place) && isFilled(row)).length;
  // A merged cell's text is in its first row, and still shows when that row is hidden.
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const shown = all.slice(start.r, end.r + 1).find((_, place) => !hidden.row(start.r + place));
    const text = all[start.r]?.[start.c];
    if (shown && text) shown[start.c] = text;
  }
  const rows = all
    .filter((_, place) => !hidden.row(place))
    .map((row) => Array.from(row, (cell = '') => cell).filter((_, place) => !hidden.column(place)));
  return { rows, hiddenRows };
}

function visibleSheetsOf(file: ListFile, encoding?: string): Sheet[] {
  const content = checkArchive(file);
  const hiddenByIndex = content === undefined ? [] : hiddenInOpenDocument(content);
  const book = read(encoding ? decodeText(file.bytes, encoding) : Buffer.from(file.bytes), {
    type: encoding ? 'string' : 'buffer',
    dense: true,
    raw: true,
    sheetRows: MAX_ROWS_READ,
    cellFormula: false,
    cellHTML: false,
    // Without it, the library doesn't say which rows and columns are hidden.
    cellStyles: true,
  });
  return book.SheetNames.flatMap((name, index) => {
    const sheet = book.Sheets[name] ?? {};
    const hidden = hiddenByIndex[index] ?? hiddenInExcel(book, sheet, index);
    return hidden.sheet ? [] : { name, ...visiblePartOf(sheet, hidden) };
  });
}

export function readWorkbook(file: ListFile, encoding?: string): Sheet[] {
  try {
    return visibleSheetsOf(file, encoding);
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (/password|encrypt/i.test(String(error))) refuseLocked(file.name);
    return refuse(message('classList.damaged', { name: file.name }));
  }
}
