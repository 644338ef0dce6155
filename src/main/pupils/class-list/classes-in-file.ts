// Files with several classes. Each is brought into one shape: a column that gives each row's class.
import { columnOf, filledIn, fractionOf, isFilled, type Row, shapeOf } from './cells';
import type { Column } from './columns';
import { isHeadingRow } from './header';
import { isNameMeaning, meaningOf } from './headings';

/** A title can stand above the names of the classes. */
const MAX_TITLE_ROWS = 5;

/** Such as "7A", "Year 8 Computing" or "Red group". */
function isClassName(cell: string): boolean {
  const meaning = meaningOf(cell);
  if (/\p{Nd}/u.test(cell)) return (meaning ?? 'class') === 'class' || meaning === 'detail';
  return meaning === 'class' && cell.includes(' ');
}

/** "7B" beside "Room 12" is a title, because the names of classes are alike. */
function namesClasses(row: Row): boolean {
  // Before the classes there can be a column of numbers. Any other is the names of a gradebook.
  const first = filledIn(row).find((cell) => meaningOf(cell) !== 'id') ?? '';
  if (!isClassName(first) || row.some((cell) => isNameMeaning(meaningOf(cell)))) return false;
  const cells = row.filter(isClassName);
  const digitPlaces = new Set(cells.map((cell) => Math.sign(cell.search(/\p{Nd}/u))));
  return (
    new Set(cells).size > 1 &&
    digitPlaces.size === 1 &&
    cells.every((cell) => /^(code|text)$/.test(shapeOf(cell)))
  );
}

/** Where each class has its names under its own heading, gives rows of a class and a name. */
export function stackClasses(rows: Row[]): Row[] | undefined {
  const at = rows.findIndex((row) => filledIn(row).length > 1);
  const headings = rows[at] ?? [];
  if (at > MAX_TITLE_ROWS || !namesClasses(headings)) return undefined;

  const body = rows.slice(at + 1).filter((row) => isFilled(row) && !isHeadingRow(row));
  const starts = [...headings.keys()].filter((column) => headings[column]);
  const isWord = (cell: string): boolean => /^(text|code)$/.test(shapeOf(cell));
  const classes = starts.flatMap((start, place) => {
    const className = headings[start] ?? '';
    // A heading that is merged across columns has a first name and a family name under it.
    const cells = body.map((row) => row.slice(start, starts[place + 1]).filter(isWord));
    const names = filledIn(cells.map((row) => row.join(' ')));
    return names.length > 0 && isClassName(className) ? { className, names } : [];
  });
  const areNames = ({ names }: { names: string[] }): boolean =>
    fractionOf(names, (name) => shapeOf(name) === 'text') > 0.5 &&
    new Set(names).size > 0.6 * names.length;
  if (classes.length === 0 || !classes.every(areNames)) return undefined;
  return classes.flatMap(({ className, names }) => names.map((name) => [className, name]));
}

/** A class cell that is merged down its pupils is filled only in the first one's row. */
export function fillClassesDown(pupils: Row[], { index }: Column): void {
  const cells = columnOf(pupils, index);
  const filled = filledIn(cells);
  // Where most pupils have their class beside them, an empty cell means that they have none.
  const isMerged = new Set(filled).size === filled.length || 2 * filled.length <= cells.length;
  if (!cells[0] || !isMerged) return;
  let className = '';
  for (const row of pupils) {
    className = row[index] || className;
    while (row.length < index) row.push('');
    row[index] = className;
  }
}
