// One person on two rows, and two people with one name.
import type { TableRow } from '../../../shared/contract/class-lists';
import { fold } from '../../../shared/folding';
import { likenessOf, nameKey } from '../../../shared/similar-names';
import { filledIn } from './cells';
import type { Column } from './columns';

/** The columns whose values each belong to one person: ids, logins and e-mail addresses. */
export function identifyingColumns(columns: Column[], rows: TableRow[]): Column[] {
  return columns.filter(({ index, meaning, shape, heading }) => {
    const holders = rows.filter(({ cells }) => cells[index]);
    const values = new Set(holders.map(({ cells }) => cells[index]));
    const isUnexplainedId =
      (heading === '' || shape === 'code') &&
      !meaning &&
      [...values].every((value) => /^[\w.-]*\d[\w-]{2,}$/.test(value ?? '')) &&
      shape !== 'date';
    const identifies =
      meaning === 'id' || isUnexplainedId || (shape === 'email' && meaning !== 'otherPerson');
    const names = new Set(holders.map(({ name }) => name));
    return identifies && values.size > 0.7 * names.size;
  });
}

/** With another name, a row can still be the same person: a nickname, or "Ada's tablet". */
function isSamePerson(row: TableRow, earlier: TableRow, keys: Column[]): boolean {
  const [a, b] = [nameKey(row.name), nameKey(earlier.name)];
  const valuesOf = ({ index }: Column): string[] =>
    filledIn([row, earlier].map(({ cells }) => fold(cells[index] ?? '')));
  const likeness = likenessOf(a, b);
  if (likeness === 'same' || likeness === 'respelt') return true;
  if (keys.some((key) => new Set(valuesOf(key)).size > 1)) return false;
  const shared = keys.filter((key) => valuesOf(key).length === 2);
  // A row's number starts again in each class.
  if (
    shared.some((key) => key.shape !== 'email' && valuesOf(key).every(({ length }) => length > 2))
  )
    return true;
  // Brothers and sisters share a family name, and may share a parent's address.
  const sharesWord = a.words.some((word) => b.words.includes(word));
  const mayBeSiblings = a.words.length === b.words.length && (sharesWord || a.words.length === 1);
  return (
    shared.some(({ shape }) => shape === 'email') && (likeness !== undefined || !mayBeSiblings)
  );
}

/** Skips each pupil's later rows, and marks those that only might be repeats. */
export function markRepeats(pupils: TableRow[], keys: Column[]): void {
  const byKey = new Map<string, TableRow>();
  const byName = new Map<string, TableRow>();
  for (const row of pupils) {
    const own = keys.flatMap(({ index }) =>
      row.cells[index] ? `${index} ${fold(row.cells[index])}` : [],
    );
    const sharers = own.flatMap((key) => byKey.get(key) ?? []);
    const same = sharers.find((earlier) => isSamePerson(row, earlier, keys));
    if (same) {
      row.skipped = 'repeated';
      if (fold(same.name) !== fold(row.name)) row.doubt = 'sameId';
      continue;
    }
    if (own.some((key) => key.includes('@') && byKey.has(key))) row.doubt = 'sameId';
    const namesake = byName.get(fold(row.name));
    if (namesake) row.doubt = namesake.doubt = 'sameName';
    for (const key of own) byKey.set(key, row);
    byName.set(fold(row.name), row);
  }
}
