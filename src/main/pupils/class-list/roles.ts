// People in a register who are not in the class: adults, and pupils who have left.
import { fractionOf, type Row } from './cells';
import type { Column } from './columns';
import { isLabel } from './headings';
import { Vocabulary, wordsOf } from './vocabulary';
import { FAMILY, LEFT, PUPIL, STAFF } from './words';

const ADULT = Vocabulary.of(STAFF, FAMILY);

export const saysAdult = (text: string): boolean => ADULT.isIn(wordsOf(text));
export const saysPupil = (text: string): boolean => PUPIL.isIn(wordsOf(text));

/** Gives a test of whether a row's role is another than a pupil's. */
export function hasOtherRole(columns: Column[]): (row: Row) => boolean {
  const isRole = (value: string): boolean =>
    isLabel(value) && (saysPupil(value) || saysAdult(value));
  const tests = columns
    .filter(
      ({ meaning, values }) =>
        meaning === 'role' || (fractionOf(values, isRole) > 0.5 && values.some(saysPupil)),
    )
    .map(({ index, values }) => {
      const mostArePupils = fractionOf(values, saysPupil) > 0.5;
      return (row: Row): boolean => {
        const role = row[index] ?? '';
        return saysAdult(role) || (mostArePupils && role !== '' && !saysPupil(role));
      };
    });
  return (row) => tests.some((test) => test(row));
}

export function hasLeft(columns: Column[], row: Row): boolean {
  return columns.some(
    ({ meaning, index }) => meaning === 'status' && LEFT.isIn(wordsOf(row[index] ?? '')),
  );
}
