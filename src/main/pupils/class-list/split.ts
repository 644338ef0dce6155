// From text to rows of cells.
import { parse } from 'csv-parse/sync';
import { LIST_LIMITS } from '../../../shared/contract/class-lists';
import { filledIn, fractionOf, isFilled, isWholeName, type Row, shapeOf, tidyCell } from './cells';
import { isLabel } from './headings';

/** The comma comes late, because names and numbers have commas in them. */
const SEPARATORS = ['\t', ';', '|', '；', '؛', ',', '，', '،', '、'];
const COMMAS = [',', '，', '،'];
const AND = / (?:and|&|y|et|und|e|и|और|و) /;

function splitAt(text: string, delimiter: string): Row[] {
  const split = (quote: string | null): Row[] =>
    parse(text, {
      delimiter,
      quote,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      // Enough to tell that there are too many, with an empty row after each.
      to: 2 * LIST_LIMITS.rows + 2,
    });
  try {
    return split('"');
  } catch {
    // A quotation mark that is never closed is only a character.
    return split(null);
  }
}

const tidyRows = (rows: Row[]): Row[] => rows.map((row) => row.map(tidyCell));
const isText = (cell: string): boolean => shapeOf(cell) === 'text';

/** "Lee, Ada" on each line is one name, unless a heading is split in the same way. */
function isFamilyNameFirst(rows: Row[]): boolean {
  const split = rows.filter(({ length }) => length > 1);
  const isOneName = ([last = '', first = '', ...rest]: Row): boolean =>
    first.startsWith(' ') && rest.length <= 1 && [last, first, ...rest].map(tidyCell).every(isText);
  const isHeading = (row: Row): boolean => row.every(isLabel);
  const pairs = split.filter((row) => row.length === 2 && isOneName(row));
  return (
    fractionOf(split, isOneName) > 0.6 && 2 * pairs.length > split.length && !split.some(isHeading)
  );
}

/** The names in a line such as "Ada Lee, Sam Roy and Zoë Day". */
function namesAlong(row: Row): string[] {
  const names = filledIn(row);
  const wordsIn = (name = ''): number => name.split(' ').length;
  const last = (names.pop() ?? '').replace(/[.。]$/, '');
  const parts = ` ${last}`.split(AND).map(tidyCell).filter(Boolean);
  const isPair = parts.every((part) => wordsIn(part) >= wordsIn(names[0]));
  return [...names, ...(isPair ? parts : [last])].flatMap((name, index) =>
    index === 0 ? name.split(/(?<=[:：])\s*/) : name,
  );
}

/** The names run along the lines, as in a sentence or a seating plan. */
function isRunningList(rows: Row[], separator: string): boolean {
  const cells = rows.flatMap(filledIn);
  if (rows.length === 1) {
    const isOnePupil = separator === '\t' && cells.length === 2 && !cells.every(isWholeName);
    const hasDetails = cells.some((cell) => /^(number|date|email)$/.test(shapeOf(cell)));
    const isRecord = hasDetails && cells.filter(isText).filter(isWholeName).length < 3;
    return !isOnePupil && !isRecord && fractionOf(cells, isLabel) < 0.5;
  }
  if (!cells.every(isText) || cells.some(isLabel)) return false;
  const widest = Math.max(...rows.map((row) => filledIn(row).length));
  const areDistinct = new Set(cells).size > 0.9 * cells.length;
  return separator === '、' || (widest > 2 && areDistinct && fractionOf(cells, isWholeName) > 0.8);
}

export function rowsOfText(whole: string): Row[] {
  const text = whole
    .replace(/\r\n?|[\u2028\u2029\v\f]/g, '\n')
    .replace(/^\ufeff?("?sep=.*\n)?/, '')
    // One empty row says as much as a run of them.
    .replace(/^([ \t,;|"]*\n)(?:[ \t,;|"]*\n)+/gm, '$1')
    // The parser takes a quotation mark for one only at the very start of a cell.
    .replace(/(?<=^|[,;\t|]) +(?=")/gm, '');
  const tables = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => {
    const rows = splitAt(text, separator);
    const filled = rows.filter((row) => row.join('').trim());
    return { separator, rows, filled, split: fractionOf(filled, ({ length }) => length > 1) };
  });
  const most = Math.max(0.4, ...tables.map(({ split }) => split));
  const table = tables.find(({ split }) => split >= 0.8 * most && split > 0.34);

  if (table) {
    const { separator, rows, filled } = table;
    const tidied = tidyRows(rows);
    if (isRunningList(tidied.filter(isFilled), separator))
      return tidied.filter(isFilled).flatMap((row) => namesAlong(row).map((name) => [name]));
    if (!COMMAS.includes(separator) || !isFamilyNameFirst(filled)) return tidied;
  }
  // A printed list lines its columns up with spaces.
  const isPrinted = fractionOf(filledIn(text.split('\n')), (line) => /\S {2,}\S/.test(line)) > 0.6;
  return tidyRows(
    splitAt(isPrinted ? text.replace(/^ +/gm, '').replace(/ {2,}/g, '\t') : text, '\t'),
  );
}
