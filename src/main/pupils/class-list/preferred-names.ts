// The class sees the name that a pupil goes by, and the legal name only where there is no other.
import { filledIn, fractionOf, isWholeName, type Row, shapeOf } from './cells';
import type { Column } from './columns';
import { meaningOf } from './headings';
import { wordsOf } from './vocabulary';
import { FILLER, PREFERRED, PUPIL } from './words';

type NamePart = 'first' | 'last' | 'whole';

/** Which part of a preferred name a column holds. "Preferred language" holds none. */
function preferredPartIn({ heading, values }: Column): NamePart | undefined {
  const words = wordsOf(heading);
  if (!PREFERRED.isIn(words) || !values.some((value) => shapeOf(value) === 'text'))
    return undefined;
  const rest = FILLER.removeFrom(PUPIL.removeFrom(PREFERRED.removeFrom(words)));
  const meaning = meaningOf(PREFERRED.removeFrom(words));
  if (meaning === 'first' || meaning === 'last' || meaning === 'whole') return meaning;
  if (meaning !== 'name' && rest !== '') return undefined;
  if (words.includes('nom d usage')) return 'last';
  return fractionOf(values, isWholeName) > 0.5 ? 'whole' : 'first';
}

/** Which of the columns of the legal name a preferred one stands in for. */
function replacedBy(part: NamePart, legal: Column[]): Column[] {
  if (part === 'whole') return legal;
  if (legal.length === 1) return part === 'first' ? legal : [];
  const same = legal.filter(({ meaning }) => meaning === part);
  const other = part === 'first' ? 'last' : 'first';
  return same.length > 0 ? same : legal.filter(({ meaning }) => meaning !== other);
}

/**
 * Gives the name's columns with the preferred ones in place of the legal ones.
 * It fills a preferred column's empty cells in `body` with the legal name.
 */
export function withPreferredNames(chosen: number[], columns: Column[], body: Row[]): number[] {
  const legal = chosen.flatMap((index) => columns[index] ?? []);
  let result = chosen;
  for (const column of columns.filter(({ index }) => !chosen.includes(index))) {
    const part = preferredPartIn(column);
    const replaced = part ? replacedBy(part, legal).map(({ index }) => index) : [];
    if (replaced.length === 0 || !replaced.every((index) => result.includes(index))) continue;

    for (const row of body) {
      const legalName = filledIn(replaced.map((index) => row[index] ?? '')).join(' ');
      const given = row[column.index] ?? '';
      // "Noor" beside "Noor Varga" only repeats the first name, and must not cost the family name.
      const isRepeat = legal.length === 1 && legalName.split(/[, ]+/).includes(given);
      while (row.length < column.index) row.push('');
      if (isRepeat || !/\p{L}/u.test(given) || /^n\/?a$/i.test(given))
        row[column.index] = legalName;
    }
    result = result.flatMap((index) =>
      index === replaced[0] ? column.index : replaced.includes(index) ? [] : index,
    );
  }
  return result;
}
