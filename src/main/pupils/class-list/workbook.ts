// Loaded only when a teacher opens an .xlsx file.
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbookFile from 'read-excel-file/universal';
import { LIST_LIMITS, type ListFile } from '../../../shared/contract/class-lists';
import { message } from '../../../shared/i18n';
import { refuse, UserError } from '../../platform/errors';
import { type Row, tidyCell } from './cells';

export interface Sheet {
  name: string;
  rows: Row[];
}

/** The library fills in every cell up to the furthest one, so one stray cell could use all memory. */
const MOST_CELLS = 2_000_000;

function cellsSpannedBy(sheet: string): number {
  let [width, height] = [1, 1];
  for (const [, letters = '', row] of sheet.matchAll(
    /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g,
  )) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
  }
  return width * height;
}

/** The workbook with only its text, not compressed. No part grows past the size that it states. */
function unpacked({ name, bytes }: ListFile): Uint8Array {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter(part) {
      if (!/\.(xml|rels)$/.test(part.name)) return false;
      size += Math.max(part.size, part.originalSize);
      if (size <= LIST_LIMITS.unpackedBytes) return true;
      return refuse(
        message('classList.workbookTooLarge', { name, limit: LIST_LIMITS.unpackedBytes / 1e6 }),
      );
    },
  });
  const cells = Object.values(parts).reduce(
    (sum, part) => sum + cellsSpannedBy(strFromU8(part)),
    0,
  );
  if (cells > MOST_CELLS) refuse(message('classList.tooManyCells', { name, limit: MOST_CELLS }));
  return zipSync(parts, { level: 0 });
}

function textOf(value: unknown): string {
  return value instanceof Date
    ? (value.toJSON() ?? '').slice(0, 10)
    : tidyCell(String(value ?? ''));
}

export async function readWorkbook(file: ListFile): Promise<Sheet[]> {
  try {
    const sheets = await readWorkbookFile(unpacked(file));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(textOf)),
    }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    return refuse(message('classList.damaged', { name: file.name }));
  }
}
