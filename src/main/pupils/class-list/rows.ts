// Which rows are pupils.
import type { SkipReason, TableRow } from '../../../shared/contract/class-lists';
import { readName } from '../../../shared/names';
import { filledIn, fractionOf, isFilled, type Row, tidyName } from './cells';
import type { Column } from './columns';
import { type Header, isHeadingRow } from './header';
import { identifyingColumns, markRepeats } from './repeats';
import { hasLeft, hasOtherRole } from './roles';
import {
  hasDigit,
  markRowsWithoutId,
  pupilsAmong,
  skipLabels,
  skipOtherSections,
  skipTitle,
} from './stray-rows';

/** What a wrong encoding leaves in a name. */
const GARBLED = [
  /[\ufffd?ƒ¿§¸ˆ†‡‰]/,
  /Ã[¡-¿]|[À-ÿ]{4}/, // ZoÃ«
  /\p{Ll}[À-ÞŽŠŸ]|\p{Ll}‘(?!\p{L})|\p{Lu}Ÿ\p{Ll}|\p{L}[•–—]\p{Ll}|\b[OD][íÕ]\p{Lu}/u, // ZoÎ, Zo‘, OíNeil
  /[a-z][\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Han}]/u,
];

function faultOfName(name: string): SkipReason | undefined {
  if (!/\p{L}/u.test(name)) return 'noName';
  if (readName(name, '') === undefined) return 'tooLong';
  return /[:：=]|^#|^\/\//.test(name) ? 'notAName' : undefined;
}

export function guessRows(
  rows: Row[],
  header: Header,
  columns: Column[],
  chosen: number[],
): TableRow[] {
  const others = columns.filter(({ index }) => !chosen.includes(index));
  const isOtherRole = hasOtherRole(others);
  const table = rows.map((cells, index): TableRow => {
    const name = tidyName(filledIn(chosen.map((column) => cells[column] ?? '')).join(' '));
    const isRepeatedHeader =
      name !== '' && chosen.every((column) => cells[column] === header.headings[column]);
    if (index < header.end || isRepeatedHeader || isHeadingRow(cells))
      return { cells, name, skipped: 'heading' };
    const skipped =
      faultOfName(name) ??
      (isOtherRole(cells) ? 'notAPupil' : undefined) ??
      (hasLeft(others, cells) ? 'left' : undefined);
    return { cells, name, skipped, doubt: skipped === 'tooLong' ? 'unusual' : undefined };
  });

  const body = table.slice(header.end);
  skipLabels(pupilsAmong(body));
  skipOtherSections(filledIn(header.headings).length === 1 ? table : body, header.headings);
  if (filledIn(header.headings).length === 0) skipTitle(body);
  const keys = identifyingColumns(others, pupilsAmong(body));
  markRowsWithoutId(body, keys, others);
  markRepeats(pupilsAmong(body), keys);

  const pupils = pupilsAmong(body);
  const areNumbered = fractionOf(pupils, hasDigit) > 0.5;
  for (const row of pupils) {
    if (GARBLED.some((sign) => sign.test(row.name))) row.doubt = 'garbled';
    else if (hasDigit(row) && !areNumbered) row.doubt ??= 'unusual';
  }
  return table.filter(({ cells }) => isFilled(cells));
}
