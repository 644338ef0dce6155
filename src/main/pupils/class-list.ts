import { parse } from 'csv-parse/sync';
import type { ClassReading } from '../../shared/contract/class-lists';
import { LIMITS } from '../../shared/domain';
import { foldLoosely } from '../../shared/folding';
import { type LanguageCode, type Message, message } from '../../shared/i18n';
import { readName, tellApart } from '../../shared/names';
import { UserError } from '../platform/errors';
import { decodeText, readSmallFile } from '../platform/text-file';

const SEPARATORS = ['\t', ';', ',', '|'];
/** Titles and blank rows above the header. */
const MOST_ROWS_ABOVE = 10;

const headings = (list: string): Set<string> => new Set(list.split('|').map(foldLoosely));
/** As registers head their columns, in each of the languages that Roshambo speaks. */
const FIRST = headings(
  'first name|firstname|first|forename|given name|preferred name|prénom|vorname|rufname|nombre|nombres|nome|primeiro nome|имя|名|名字|पहला नाम|الاسم الأول',
);
const LAST = headings(
  'last name|lastname|last|surname|family name|nom|nom de famille|nachname|familienname|apellido|apellidos|sobrenome|apelido|фамилия|姓|苗字|उपनाम|اسم العائلة|اللقب',
);
const WHOLE = headings(
  'name|names|full name|pupil|pupils|pupil name|student|students|student name|child|élève|élèves|schüler|alumno|alumnos|alumno a|estudiante|aluno|alunos|nome completo|nombre completo|ученик|фио|姓名|学生|氏名|名前|生徒|नाम|छात्र|الاسم|اسم الطالب',
);

/** What Windows saves text as, where that language is spoken. */
const CODE_PAGES: Partial<Record<string, string>> = {
  ru: 'windows-1251',
  zh: 'gb18030',
  ja: 'shift_jis',
  ar: 'windows-1256',
};

export function openClassList(path: string, language: LanguageCode): string {
  const bytes = readSmallFile(path, LIMITS.classListBytes);
  // The marks of .xlsx and .ods, of .xls, and of PDF.
  if (/^(504b0304|d0cf11e0|25504446)/.test(bytes.toString('hex', 0, 4))) {
    throw new UserError(message('classList.notText', { path }));
  }
  return decodeText(bytes, CODE_PAGES[language]);
}

const isFilled = (row: string[]): boolean => row.some(Boolean);
const hasLetter = (cell = ''): boolean => /\p{L}/u.test(cell);

function rowsOf(text: string): string[][] {
  const split = (delimiter: string, quote: boolean): string[][] =>
    parse(text, {
      delimiter,
      quote: quote ? '"' : null,
      record_delimiter: ['\r\n', '\n', '\r'],
      bom: true,
      relax_quotes: true,
      relax_column_count: true,
      ltrim: true,
    });
  const tables = SEPARATORS.map((delimiter) => {
    try {
      return split(delimiter, true);
    } catch {
      // A quotation mark that is never closed is only a character.
      return split(delimiter, false);
    }
  });
  const splitRows = (rows: string[][]): number => rows.filter((row) => row.length > 1).length;
  const filled = (rows: string[][]): number => rows.filter((row) => row.join('').trim()).length;
  const best = tables.find((rows) => 2 * splitRows(rows) > filled(rows)) ?? tables[0] ?? [];
  return best.map((row) =>
    row.map((cell) =>
      cell
        .replace(/^="(.*)"$/s, '$1')
        .replace(/\s+/g, ' ')
        .trim(),
    ),
  );
}

/** The columns that a header row names, in the order in which a name is said. */
function columnsNamedIn(row: string[]): number[] {
  const keys = row.map((cell) => foldLoosely(cell.replace(/[^\p{L}\p{M}]+/gu, ' ')));
  const [first = -1, last = -1, whole = -1] = [FIRST, LAST, WHOLE].map((set) =>
    keys.findIndex((key) => set.has(key)),
  );
  // Beside a first name, "Name" is the family name.
  const family = last >= 0 ? last : whole;
  if (first < 0 || family < 0)
    return [whole, first, last].filter((column) => column >= 0).slice(0, 1);
  return /姓|苗/.test(keys[family] ?? '') ? [family, first] : [first, family];
}

/** With no header, the first two columns that read like names and differ from pupil to pupil. */
function columnsLikeNames(rows: string[][], width: number): number[] {
  const likeNames = Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = rows.map((row) => row[column] ?? '');
    const names = cells.filter(
      (cell) => hasLetter(cell) && !/[\d@]/.test(cell) && !/^[a-z]$/i.test(cell),
    );
    return 2 * names.length > rows.length && (rows.length < 5 || new Set(names).size > 2);
  });
  return likeNames.length > 0
    ? likeNames.slice(0, 2)
    : [Math.max(0, rows[0]?.findIndex(hasLetter) ?? 0)];
}

/** Without a header, a title shows by the blank row under it, or by being narrower than the rest. */
function titleRows(rows: string[][]): number {
  const start = rows.findIndex(isFilled);
  const widthOf = (row: string[] = []): number => row.filter(Boolean).length;
  const below = rows.slice(start + 1).filter(isFilled);
  if (widthOf(rows[start]) !== 1 || below.length < 2) return 0;
  const gapped =
    !isFilled(rows[start + 1] ?? []) &&
    isFilled(rows[start + 2] ?? []) &&
    isFilled(rows[start + 3] ?? []);
  const titled =
    /\d|:$/.test(rows[start]?.join('') ?? '') && !below.some((row) => /\d/.test(row.join()));
  return gapped || titled || below.every((row) => widthOf(row) > 1) ? start + 1 : 0;
}

/** Reads a list as a spreadsheet or a register saves it. `chosen` overrules the choice of columns. */
export function readClassList(text: string, chosen?: number[]): ClassReading {
  const all = rowsOf(text.replace(/^\ufeff?sep=.\r?\n/, ''));
  // A title such as "Pupils" can stand above the real header, which is wider.
  const widths = all
    .slice(0, MOST_ROWS_ABOVE)
    .map((row) => (columnsNamedIn(row).length > 0 ? row.filter(Boolean).length : 0));
  const header = widths.indexOf(Math.max(1, ...widths));
  const start = header >= 0 ? header + 1 : titleRows(all);
  const heading = all[header]?.join();
  // A printed register repeats its header on every page.
  const rows = all.slice(start).filter((row) => isFilled(row) && row.join() !== heading);
  if (rows.length > LIMITS.classSize)
    throw new UserError(message('classList.tooLong', { limit: LIMITS.classSize }));

  const width = Math.min(50, Math.max(0, ...rows.map(({ length }) => length)));
  const used =
    chosen ?? (header >= 0 ? columnsNamedIn(all[header] ?? []) : columnsLikeNames(rows, width));
  const shown = (row: string[]): string => row.filter(Boolean).join(' ').slice(0, 80);
  const remarks: Message[] = all
    .slice(0, start)
    .filter(isFilled)
    .map((row) => message('classList.heading', { row: shown(row) }));

  const names = rows.flatMap((row) => {
    const joined = used
      .map((column) => row[column] ?? '')
      .join(' ')
      .trim();
    // "1. Ada" is a numbered list.
    const name = readName(joined.replace(/^(\d+[.)]|[-•*])\s+/, ''), '');
    const isTotal = /^(totals?|count|summe|#)(\W|$)/i.test(shown(row)) && /[\d#]/.test(shown(row));
    if (name && hasLetter(name) && !isTotal) return name;
    remarks.push(
      name === undefined
        ? message('classList.longName', { row: shown(row), limit: LIMITS.name })
        : message('classList.noName', { row: shown(row) }),
    );
    return [];
  });
  const distinct = tellApart(names);
  if (distinct.some((name, index) => name !== names[index]))
    remarks.push(message('classList.numbered'));
  const columns = Array.from(
    { length: width },
    (_, column) => all[header]?.[column] || rows[0]?.[column] || `${column + 1}`,
  );
  return { names: distinct, remarks, columns, used };
}
