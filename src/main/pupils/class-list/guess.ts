import { LIST_LIMITS, type ListTable } from '../../../shared/contract/class-lists';
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';
import { columnOf, filledIn, isFilled, type Row } from './cells';
import { fillClassesDown, stackClasses } from './classes-in-file';
import { describeColumns, guessNameColumns } from './columns';
import { findHeader, isHeadingRow, stackHalves } from './header';
import { withPreferredNames } from './preferred-names';
import { guessRows } from './rows';

const HIDDEN = '••••';

/** Without the empty cells that end a row, and with one empty row for each run of them. */
function trimmed(rows: Row[]): Row[] {
  return rows
    .filter((row, index) => isFilled(row) || isFilled(rows[index - 1]))
    .map((row) => row.slice(0, LIST_LIMITS.columns))
    .map((row) => row.slice(0, row.findLastIndex(Boolean) + 1));
}

/** Its rows are a class and a name each. */
function tableOfClasses(rows: Row[], chosen = [1]): ListTable {
  const header = { end: 0, headings: ['', ''] };
  return {
    headings: header.headings,
    columns: chosen,
    columnsInDoubt: false,
    classColumn: 0,
    firstClass: rows[0]?.[0],
    rows: guessRows(rows, header, [], chosen),
  };
}

/** `chosen` overrides the guess at the columns that make the name. */
export function guessTable(given: Row[], chosen?: number[]): ListTable {
  const whole = trimmed(given);
  const stacked = stackClasses(whole);
  if ((stacked ?? whole).filter(isFilled).length > LIST_LIMITS.rows)
    refuse(message('classList.tooManyRows', { limit: LIST_LIMITS.rows }));
  if (stacked) return tableOfClasses(stacked, chosen);

  const firstHeader = findHeader(whole);
  const rows = stackHalves(whole, firstHeader);
  const header = rows === whole ? firstHeader : findHeader(rows);

  const body = rows.slice(header.end).filter((row) => isFilled(row) && !isHeadingRow(row));
  // Titles and footnotes would blur what the columns of a wide table hold.
  const wide = body.filter((row) => filledIn(row).length > 1);
  const columns = describeColumns(header.headings, 2 * wide.length > body.length ? wide : body);
  const guess = guessNameColumns(columns);
  const guessed = withPreferredNames(guess.chosen, columns, body);
  const used = chosen ?? guessed;
  const classColumns = columns.filter(({ meaning }) => meaning === 'class');
  const named = body.filter((row) => used.some((index) => row[index]));
  for (const column of classColumns) fillClassesDown(named, column);
  const table = guessRows(rows, header, columns, used);

  // The teacher's screen may be on the projector.
  const secrets = columns.filter(
    ({ meaning, index }) => meaning === 'password' && !used.includes(index),
  );
  for (const row of table.filter(({ skipped }) => skipped !== 'heading'))
    row.cells = row.cells.map((cell, at) =>
      cell && secrets.some(({ index }) => index === at) ? HIDDEN : cell,
    );

  const pupils = table.filter(({ skipped }) => !skipped).map(({ cells }) => cells);
  const classes = classColumns.find(
    ({ index }) => new Set(filledIn(columnOf(pupils, index))).size > 1,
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
