import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tiny: { type: 'boolean' }, years: { type: 'string', multiple: true } },
});

export const ASKED_FOR = positionals;

/** A tiny run shows only that each benchmark still works. Its figures mean nothing. */
export const IS_TINY = values.tiny === true;

export const sized = <Size>(full: Size, tiny: Size): Size => (IS_TINY ? tiny : full);

/** The lengths of a school's history that are measured. */
export const YEARS = values.years?.map(Number) ?? sized([1, 10], [0.01]);
