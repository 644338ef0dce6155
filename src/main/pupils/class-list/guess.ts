import { LIST_LIMITS, type ListTable } from '../../../shared/contract/class-lists';
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';
import { filledIn, isFilled, type Row } from './cells';
import { describeColumns, guessNameColumns } from './columns';
import { findHeader, isHeadingRow, stackHalves } from './header';
import { guessRows } from './rows';

const HIDDEN = '••••';

/** Without the empty cells that end a row, and with one empty row for each run of them. */
function trimmed(rows: Row[]): Row[] {
  return rows
    .filter((row, index) => isFilled(row) || isFilled(rows[index - 1]))
    .map((row) => row.slice(0, LIST_LIMITS.columns))
    .map((row) => row.slice(0, row.findLastIndex(Boolean) + 1));
}

/** `chosen` overrides the guess at the columns that make the name. */
export function guessTable(given: Row[], chosen?: number[]): ListTable {
  const whole = trimmed(given);
  if (whole.filter(isFilled).length > LIST_LIMITS.rows)
    refuse(message('classList.tooManyRows', { limit: LIST_LIMITS.rows }));
  const firstHeader = findHeader(whole);
  const rows = stackHalves(whole, firstHeader);
  const header = rows === whole ? firstHeader : findHeader(rows);

  const body = rows.slice(header.end).filter((row) => isFilled(row) && !isHeadingRow(row));
  // Titles and footnotes would blur what the columns of a wide table hold.
  const wide = body.filter((row) => filledIn(row).length > 1);
  const columns = describeColumns(header.headings, 2 * wide.length > body.length ? wide : body);
  const guess = guessNameColumns(columns);
  const used = chosen ?? guess.chosen;
  const table = guessRows(rows, header, columns, used);

  // The teacher's screen may be on the projector.
  const secrets = columns.filter(
    ({ meaning, index }) => meaning === 'password' && !used.includes(index),
  );
  for (const row of table.filter(({ skipped }) => skipped !== 'heading'))
    row.cells = row.cells.map((cell, at) =>
      cell && secrets.some(({ index }) => index === at) ? HIDDEN : cell,
    );

  const pupils = table.filter(({ skipped }) => !skipped);
  const classes = columns.find(
    ({ meaning, index }) =>
      meaning === 'class' &&
      new Set(filledIn(pupils.map(({ cells }) => cells[index] ?? ''))).size > 1,
  );
  const length = Math.max(0, ...rows.map((row) => row.length));
  return {
    headings: Array.from({ length }, (_, column) => header.headings[column] ?? ''),
    columns: used,
    columnsInDoubt: !chosen && guess.inDoubt,
    classColumn: classes?.index,
    rows: table,
  };
}
