// What is hidden in an .ods file. The workbook library reports that only for Excel's formats.
import { LIST_LIMITS } from '../../../shared/contract/class-lists';
import { message } from '../../../shared/i18n';
import { refuse } from '../../platform/errors';

/** Rows and columns count from 0. */
export interface Hidden {
  sheet: boolean;
  row(place: number): boolean;
  column(place: number): boolean;
}

/** Each element of that name, from its attributes up to the next one. */
const elementsIn = (xml: string, name: string): string[] =>
  xml.split(new RegExp(`<${name}(?=[\\s/>])`)).slice(1);

const attributeOf = (element: string, name: string): string | undefined =>
  new RegExp(`^[^>]*\\s${name}=["']([^"']*)`).exec(element)?.[1];

function hiddenPlaces(table: string, kind: 'row' | 'column'): (place: number) => boolean {
  const ranges: [start: number, end: number][] = [];
  let start = 0;
  for (const element of elementsIn(table, `table:table-${kind}`)) {
    const count = Number(attributeOf(element, `table:number-${kind}s-repeated`) ?? 1);
    // One element can stand for a million filled rows, and the library would make each of them.
    if (kind === 'row' && count > LIST_LIMITS.rows && element.includes('office:value-type'))
      refuse(message('classList.tooManyRows', { limit: LIST_LIMITS.rows }));
    const visibility = attributeOf(element, 'table:visibility') ?? 'visible';
    if (visibility !== 'visible') ranges.push([start, start + count]);
    start += count;
  }
  return (place) => ranges.some(([from, to]) => from <= place && place < to);
}

/** One entry for each sheet in `content.xml`. */
export function hiddenInOpenDocument(content: string): Hidden[] {
  const hidingStyles = elementsIn(content, 'style:style')
    .filter((style) => /<style:table-properties[^>]*table:display=["']false/.test(style))
    .map((style) => attributeOf(style, 'style:name'));
  return elementsIn(content, 'table:table').map((table) => ({
    sheet: hidingStyles.includes(attributeOf(table, 'table:style-name')),
    row: hiddenPlaces(table, 'row'),
    column: hiddenPlaces(table, 'column'),
  }));
}
