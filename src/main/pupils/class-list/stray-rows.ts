// Rows that have text in the name's place and yet are nobody. Each step marks the rows it is given.
import type { TableRow } from '../../../shared/contract/class-lists';
import { fold } from '../../../shared/folding';
import { filledIn, fractionOf, isFilled, shapeOf } from './cells';
import type { Column } from './columns';
import { hasLabelWord, isLabel } from './headings';
import { saysAdult, saysPupil } from './roles';
import { HONORIFIC } from './words';

export const pupilsAmong = (rows: TableRow[]): TableRow[] => rows.filter(({ skipped }) => !skipped);
export const hasDigit = ({ name }: TableRow): boolean => /\p{Nd}/u.test(name);
const widthOf = ({ cells }: TableRow): number => filledIn(cells).length;

/** "Total", "Class 7B" and "Mrs Green", unless the whole list is like that: Team 1, Team 2. */
export function skipLabels(pupils: TableRow[]): void {
  const isTitle = (row: TableRow): boolean =>
    isLabel(row.name) ||
    (hasDigit(row) && hasLabelWord(row.name) && !/^\D+ \D+ \d$/.test(row.name));
  const isAdult = ({ name }: TableRow): boolean =>
    HONORIFIC.test(name) || (/\(.+\)/.test(name) && saysAdult(name.replace(/.*\(/, '')));
  const areNumbered = fractionOf(pupils, hasDigit) > 0.6;
  const widest = Math.max(...pupils.map(widthOf));
  const areAdults = fractionOf(pupils, isAdult) > 0.5;
  for (const row of pupils) {
    if (isTitle(row) && !(areNumbered && hasDigit(row))) row.skipped = 'notAName';
    else if (isAdult(row) && !areAdults) row.skipped = 'notAPupil';
    // Its other cells are filled as a pupil's are, so it may be a child with such a name.
    if (row.skipped && widthOf(row) > 2 && widthOf(row) >= widest) row.doubt = 'unusual';
  }
}

/** A list can have a part headed "Teachers", and a report can list everybody again in its next part. */
export function skipOtherSections(body: TableRow[], headings: string[]): void {
  const seen = new Set<string>();
  let [ofAdults, isAnotherTable] = [false, false];
  const lastPupilsTitle = body.findLastIndex(
    (row) => widthOf(row) === 1 && row.skipped && saysPupil(row.cells.join(' ')),
  );
  for (const [index, row] of body.entries()) {
    const text = filledIn(row.cells).join(' ');
    if (widthOf(row) === 1 && isLabel(text)) {
      ofAdults = saysAdult(text) && (seen.size > 0 || index < lastPupilsTitle);
    } else if (row.skipped === 'heading') {
      ofAdults = false;
      isAnotherTable = headings.length > 0 && text !== filledIn(headings).join(' ');
      const title = body[index - 1];
      const mostTitleCells = isAnotherTable ? Math.max(1, widthOf(row) / 3) : 1;
      if (title && widthOf(row) > 1 && widthOf(title) <= mostTitleCells) title.skipped = 'heading';
    } else if (!row.skipped) {
      if (ofAdults) row.skipped = 'notAPupil';
      else if (isAnotherTable && seen.has(fold(row.name))) row.skipped = 'repeated';
      else seen.add(fold(row.name));
    }
  }
}

/** With no header to end it, a title shows by the gap under it, its digits, or its shortness. */
export function skipTitle(body: TableRow[]): void {
  const gap = body.findIndex(
    (row, index) => !isFilled(row.cells) && body.slice(0, index).some(widthOf),
  );
  const pupils = pupilsAmong(body);
  for (const [place, row] of pupils.entries()) {
    const below = pupils.slice(place + 1);
    if (below.length < 2 || place > 3) return;
    const isSetApart =
      gap > body.indexOf(row) &&
      body.slice(0, gap).filter(widthOf).length === 1 &&
      body.slice(gap + 1, gap + 3).every(widthOf);
    const isNarrow =
      2 * widthOf(row) <= Math.min(...below.slice(3).concat(below.slice(-2)).map(widthOf));
    const isDated = /\p{Nd}{2}|\p{Nd}\p{L}/u.test(row.name) && fractionOf(below, hasDigit) < 0.3;
    const isOneWord =
      row === body[0] &&
      widthOf(row) === 1 &&
      below.length > 3 &&
      !row.name.includes(' ') &&
      below.every(({ name }) => /\p{L},? \p{L}/u.test(name));
    if (!isSetApart && !isNarrow && !isDated && !isOneWord) return;
    row.skipped = 'heading';
    if (!isDated) row.doubt = 'unusual';
  }
}

/** Where pupils have ids, a row with none is the gradebook's own, or a pupil who was added by hand. */
export function markRowsWithoutId(body: TableRow[], keys: Column[], others: Column[]): void {
  const pupils = pupilsAmong(body);
  const hasId = ({ cells }: TableRow): boolean =>
    keys.some(({ index }) => cells[index] && !isLabel(cells[index]));
  const withId = pupils.filter(hasId);
  if (withId.length < 2 || withId.length < 0.6 * pupils.length) return;
  const [first, last] = [withId[0], withId.at(-1)].map((row) =>
    body.findIndex((one) => one === row),
  );
  const details = others.filter(({ shape }) => shape !== 'number' && shape !== 'empty');
  for (const row of pupils.filter((row) => !hasId(row))) {
    const at = body.indexOf(row);
    const sharesDetail = details.some(
      ({ index }) =>
        row.cells[index] && withId.some(({ cells }) => cells[index] === row.cells[index]),
    );
    if (sharesDetail) continue;
    row.doubt = 'unusual';
    const isSummary = row.cells.some((cell) => shapeOf(cell) === 'number');
    const isSetApart = body.slice(last, at).some(({ cells }) => !isFilled(cells));
    const isOutside = at < (first ?? 0) || at > (last ?? 0);
    if (isOutside && (isSummary || isSetApart || hasDigit(row))) row.skipped = 'notAName';
  }
}
