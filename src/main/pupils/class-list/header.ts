// Which row heads the columns.
import { columnOf, filledIn, isFilled, type Row, shapeOf, usualShape } from './cells';
import { isLabel, isNameMeaning, meaningOf } from './headings';

export interface Header {
  /** The first row below it. With no header, 0. */
  end: number;
  headings: string[];
}

/** A report's title and summary can be this long. */
const MAX_ROWS_ABOVE = 30;
const ROWS_COMPARED = 12;

/** "Child" and "Student" can be a family name or a role, so they don't count here. */
function headsNames(cell: string): boolean {
  const meaning = meaningOf(cell);
  return isNameMeaning(meaning) && meaning !== 'pupil' && shapeOf(cell) !== 'email';
}

/** How much a row looks like the headings of those below it. With 0, not at all. */
function scoreOf(row: Row, below: Row[]): number {
  let [names, labels, unlike, alike] = [0, 0, 0, 0];
  for (const [column, cell] of row.entries()) {
    if (cell === '') continue;
    const cells = columnOf(below, column);
    const [shape, usual] = [shapeOf(cell), usualShape(cells)];
    const recurs = cells.filter((other) => other === cell).length > below.length / 3;
    if (shape === 'email') return 0;
    if (recurs || (shape === usual && shape !== 'text')) alike += 1;
    else if (headsNames(cell)) names += 1;
    else if (isLabel(cell)) labels += 1;
    if (shape === 'text' && usual !== 'text' && usual !== 'empty') unlike += 1;
  }
  const width = filledIn(row).length;
  const isHeader =
    (names > 0 && (width > 1 || row.some(isLabel))) ||
    (labels > 0 && 2 * labels > width - alike && labels >= alike) ||
    (width > 1 && unlike > alike);
  return isHeader ? 3 * Math.min(names, 2) + labels + unlike : 0;
}

/** A row that heads a later page or section. */
export function isHeadingRow(row: Row): boolean {
  const texts = row.filter((cell) => shapeOf(cell) === 'text');
  const labels = texts.filter(isLabel);
  return labels.some(headsNames) && 2 * labels.length >= texts.length;
}

export function findHeader(rows: Row[]): Header {
  const filled = [...rows.entries()].filter(([, row]) => isFilled(row));
  const candidates = filled.slice(0, MAX_ROWS_ABOVE).flatMap(([index, row], place) => {
    const below = filled.slice(place + 1, place + 1 + ROWS_COMPARED).map(([, other]) => other);
    const width = filledIn(row).length;
    // Below rows as wide as itself, only the word for a name makes a header.
    const above = filled
      .slice(0, place)
      .map(([, other]) => other)
      .filter((other) => filledIn(other).length >= width);
    const isLikeAbove = above.some(
      (other) => other.map(shapeOf).join() === row.map(shapeOf).join(),
    );
    const namesNames = (cell: string): boolean =>
      isLikeAbove ? isLabel(cell) && headsNames(cell) : isNameMeaning(meaningOf(cell));
    if (above.length > 0 && !(width > 1 && row.some(namesNames))) return [];
    return { index, row, score: scoreOf(row, below) };
  });
  // A report can start with a table of its own details.
  const ofNames = candidates.filter(({ row, score }) => score > 0 && row.some(headsNames));
  const likely = ofNames.length > 0 ? ofNames : candidates;
  const best = Math.max(1, ...likely.map(({ score }) => score));
  const found = likely.find(({ score }) => score > 0.6 * best);
  if (!found) return { end: 0, headings: [] };

  // "Name" can span two columns, with "First" and "Last" on a second row.
  const next = rows[found.index + 1] ?? [];
  if (!isHeadingRow(next)) return { end: found.index + 1, headings: found.row };
  const length = Math.max(found.row.length, next.length);
  const headings = Array.from({ length }, (_, column) => next[column] || found.row[column] || '');
  return { end: found.index + 2, headings };
}

/** To fit on a page, a register can have its second half beside its first. This puts it below. */
export function stackHalves(rows: Row[], { end, headings }: Header): Row[] {
  const start = headings.findIndex(Boolean);
  const width = headings.indexOf(headings[start] ?? '', start + 1) - start;
  const repeats = (heading: string, column: number): boolean =>
    heading === '' || heading === headings[start + ((column - start) % width)];
  if (width <= 0 || !headings.some(headsNames) || !headings.every(repeats)) return rows;
  const parts = Array.from({ length: Math.ceil((headings.length - start) / width) }, (_, part) =>
    rows.slice(end).map((row) => row.slice(start + part * width, start + (part + 1) * width)),
  );
  const above = rows.slice(0, end).map((row) => row.slice(start, start + width));
  return [...above, ...parts.flat().filter(isFilled)];
}
