import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { ENCODINGS } from '../../../shared/contract/class-lists';
import { inEnglish } from '../../../shared/testing';
import { emptyFolder } from '../../app/testing';
import { namesIn, openListFile, readListFile, readPaste, readPastedNames } from './read';

const example = (name) => join(import.meta.dirname, 'examples', name);
const EXPECTED = JSON.parse(readFileSync(example('expected.json'), 'utf8'));

async function read(content, choices?) {
  const path = join(emptyFolder(), '7b');
  writeFileSync(path, content);
  return readListFile(openListFile(path), choices);
}
const refusalOf = (content) => read(content).then(namesIn, ({ detail }) => inEnglish([detail])[0]);
const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));
const marks = (text) =>
  readPaste(text).rows.map(({ name, skipped, doubt }) =>
    [name, skipped, doubt].filter(Boolean).join(': '),
  );

it.each(Object.entries(EXPECTED).filter(([, names]) => names))('reads %s', async (file, names) => {
  expect(namesIn(await readListFile(openListFile(example(file))))).toEqual(names);
});

it.each([
  ['Ada', ['Ada']],
  [
    'Ada\nMax\nMin\nMark\nPage\nAl\nさくら\nかな',
    ['Ada', 'Max', 'Min', 'Mark', 'Page', 'Al', 'さくら', 'かな'],
  ],
  ['Ada, Bo, Cy and Di', ['Ada', 'Bo', 'Cy', 'Di']],
  ['Group 1: Ada Lee, Bo Roy, Cy Ortega y Gasset', ['Ada Lee', 'Bo Roy', 'Cy Ortega y Gasset']],
  ['Ada Lee, Bo Roy, Cy Day, 2026', ['Ada Lee', 'Bo Roy', 'Cy Day']],
  ['Lee, Ada; Roy, Bo', ['Lee, Ada', 'Roy, Bo']],
  ['Ada Lee <a@school.example>; Bo Roy <b@school.example>', ['Ada Lee', 'Bo Roy']],
  ['李明、王芳、赵一诺', ['李明', '王芳', '赵一诺']],
  ['ليان، مريم، نور', ['ليان', 'مريم', 'نور']],
  ['Ada\tLee\r\n', ['Ada Lee']],
  ['Name\nAda', ['Ada']],
  ['First name,Last name\nAda,Lee', ['Ada Lee']],
  ['Wren\tChild\nAda\tLee\nBo\tRoy', ['Wren Child', 'Ada Lee', 'Bo Roy']],
  ['Team 1\nTeam 2\nTeam 3', ['Team 1', 'Team 2', 'Team 3']],
  ['Sam 1\nSam 2\nAda\nBo\nCy', ['Sam 1', 'Sam 2', 'Ada', 'Bo', 'Cy']],
  ['Ada\nBo\nLee, Cy\nDi', ['Ada', 'Bo', 'Lee, Cy', 'Di']],
  ['Name\nAda Lee\nBo Roy\nName\nCy Day', ['Ada Lee', 'Bo Roy', 'Cy Day']],
  ['Boys\nBo\nCy\n\nGirls\nAda\nDi', ['Bo', 'Cy', 'Ada', 'Di']],
  ['\rAda\r\rBo\r\rCy\r', ['Ada', 'Bo', 'Cy']],
  ['No,Name,No,Name\n1,Ada Lee,3,Cy Day\n2,Bo Roy,,', ['Ada Lee', 'Bo Roy', 'Cy Day']],
  ['<b>Al</b>\n"Bo\nCy', ['<b>Al</b>', '"Bo', 'Cy']],
  ['Student,ID,SIS Login ID,Section,Dice quiz', []],
  ['ID,Login\n311,u311\n312,u312', []],
  [' \n', []],
])('finds the names in the paste %j', (text, names) =>
  expect(readPastedNames(text)).toEqual(names),
);

describe('the table', () => {
  it('says why a row is not ticked, and marks what is in doubt', () => {
    const long = 'x'.repeat(41);
    const text = `7B\nID,Name,Role\n101,Sam Lee,student\n102,Sam Lee,student\n101,Sam Lee,student\n103,Jo Day,teacher\n104,,student\n105,${long},student\n106,Zo\ufffd Roy,student\n,Total,`;
    expect(marks(text)).toEqual([
      'heading',
      'Name: heading',
      'Sam Lee: sameName',
      'Sam Lee: sameName',
      'Sam Lee: repeated',
      'Jo Day: notAPupil',
      'noName',
      `${long}: tooLong: unusual`,
      'Zo\ufffd Roy: garbled',
      'Total: notAName',
    ]);
  });

  it('keeps twins who share an address, and a late pupil with no id', () => {
    expect(
      marks(
        'Name,Email\nAda Lee,lee@home.example\nTom Lee,lee@home.example\nBo Roy,b@home.example\nDi Fox,d@home.example\nCy Day,',
      ).slice(1),
    ).toEqual(['Ada Lee', 'Tom Lee: sameId', 'Bo Roy', 'Di Fox', 'Cy Day: unusual']);
  });

  it('keeps two children of one name whose numbers start again in each class', () => {
    const table = readPaste(
      'No,Name,Class\n1,Sam Lee,7A\n2,Bo Roy,7A\n3,Di Fox,7A\n1,Ada Day,7B\n2,Sam Lee,7B',
    );
    expect([namesIn(table).length, table.classColumn]).toEqual([5, 2]);
  });

  it('takes the teacher’s columns in the teacher’s order, and hides passwords', () => {
    const table = readPaste('First,Last,Password\nAda,Lee,tiger\nBo,Roy,otter', [1, 0]);
    expect(namesIn(table)).toEqual(['Lee Ada', 'Roy Bo']);
    expect(JSON.stringify(table)).not.toMatch(/tiger|otter/);
  });

  it('doubts columns that no heading names', () => {
    const doubted = ['Ada,Lee\nBo,Roy', 'First,Last\nAda,Lee', 'Ada\nBo'].map(
      (text) => readPaste(text).columnsInDoubt,
    );
    expect(doubted).toEqual([true, false, false]);
  });

  it.each(['ZoÃ« Roy', 'Marнa Paz', 'Àííà'])('marks %s as read in a wrong encoding', (name) => {
    expect(marks(name)).toEqual([`${name}: garbled`]);
  });

  it('is read in the encoding that the teacher chooses', async () => {
    const bytes = Buffer.from([0xe1, 0xce, 0xd1]);
    expect(namesIn(await read(bytes, { encoding: 'koi8-r' }))).toEqual(['Аня']);
    for (const encoding of Object.keys(ENCODINGS))
      expect((await read(bytes, { encoding })).encoding).toBe(encoding);
  });
});

describe('a workbook', () => {
  const sheetOf = (rows) =>
    `<worksheet><sheetData>${rows
      .map(
        (cells, at) =>
          `<row r="${at + 1}">${cells.map((cell, column) => `<c r="${'ABC'[column]}${at + 1}" t="inlineStr"><is><t>${cell}</t></is></c>`).join('')}</row>`,
      )
      .join('')}</sheetData></worksheet>`;
  const workbookOf = (...sheets) =>
    zipOf({
      'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${sheets.map((_, at) => `<sheet name="S${at}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
      'xl/_rels/workbook.xml.rels': `<Relationships>${sheets.map((_, at) => `<Relationship Id="r${at}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="${at}.xml"/>`).join('')}</Relationships>`,
      ...Object.fromEntries(sheets.map((sheet, at) => [`xl/${at}.xml`, sheet])),
    });

  it('opens at the sheet with the list, and at any other that is chosen', async () => {
    const book = workbookOf(
      ...[
        [['Autumn term']],
        [],
        [['Name'], ['Ada'], ['Bo']],
        [['Name'], ['Cy'], ['Di'], ['Ed']],
      ].map(sheetOf),
    );
    const table = await read(book);
    expect([namesIn(table), table.sheets]).toEqual([
      ['Ada', 'Bo'],
      { names: ['S0', 'S2', 'S3'], shown: 1 },
    ]);
    expect(namesIn(await read(book, { sheet: 2 }))).toEqual(['Cy', 'Di', 'Ed']);
  });

  it('is refused past its limits, or when it is damaged', async () => {
    const whole = readFileSync(example('workbook-1.xlsx'));
    const padded = zipSync(
      { ...unzipSync(whole), 'xl/more.xml': new Uint8Array(20_000_001) },
      { level: 1 },
    );
    expect(await refusalOf(padded)).toContain('more than 20 MB');
    expect(
      await refusalOf(
        workbookOf(
          sheetOf([['Ada']])
            .replaceAll('1"', '1000000"')
            .replace('"A', '"XFD'),
        ),
      ),
    ).toContain('2,000,000 cells');
    expect(await refusalOf(whole.subarray(0, 3_000))).toContain('damaged Excel workbook');
    expect(await refusalOf(workbookOf(sheetOf([])))).toContain('is empty');
  });
});

it.each([
  ['a web page', readFileSync(example('web-page-1.html'))],
  ['a PDF', `%PDF-1.7${' '.repeat(300_000)}`],
  ['an image', Buffer.from('89504e470d0a1a0a', 'hex')],
  ['an old Excel', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['a Word', zipOf({ 'word/document.xml': '' })],
  ['a Word', '{\\rtf1 Ada}'],
  ['a presentation', zipOf({ 'ppt/presentation.xml': '' })],
  [
    '.ods',
    zipSync({ mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet') }, { level: 0 }),
  ],
  ['ZIP', zipOf({ 'users.csv': 'Ada' })],
  ['JSON', '[{ "name": "Ada" }]'],
  ['isn’t text', Buffer.from(`\x7fELF${'\0\x01\x02\0'.repeat(50)}`)],
  ['is empty', ' \r\n'],
  ['the limit is 200 kB', 'x'.repeat(200_001)],
  ['at most 2,000 rows', 'Al\n'.repeat(2_001)],
])('refuses a file with the words “%s”', async (words, content) => {
  expect(await refusalOf(content)).toContain(words);
});

it('refuses a paste that is too long, or has a name that is', () => {
  expect(() => readPastedNames(`Ada,${'x'.repeat(199_000)}`)).toRefuse('40');
  expect(() => readPastedNames('x'.repeat(200_001))).toRefuse('200,000 characters');
  expect(() => readPastedNames(`Ada\n${'x'.repeat(41)}`)).toRefuse('40');
});

it('reads on past any number of empty rows', () => {
  expect(readPastedNames(`Name,ID\nAda,1\n${',\n'.repeat(9_000)}Bo,2`)).toEqual(['Ada', 'Bo']);
});

it('gives a table of names with letters in them for any text at all', () => {
  const unit = fc.oneof(
    fc.constantFrom(
      'Sam',
      'Sam 1',
      'Name',
      'ID',
      'a@b',
      ',',
      ';',
      '\t',
      '"',
      '\n',
      '\n',
      '\r',
      '1.',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
      const table = readPaste(text);
      for (const name of namesIn(table)) expect(name).toMatch(/\p{L}/u);
      for (const { cells } of table.rows)
        expect(cells.length).toBeLessThanOrEqual(table.headings.length);
    }),
    { seed: 1, numRuns: 500 * Number(process.env.FUZZ_RUNS ?? 1) },
  );
});
