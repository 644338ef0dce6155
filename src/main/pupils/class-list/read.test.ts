import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { ENCODINGS } from '../../../shared/encodings';
import { inEnglish } from '../../../shared/testing';
import { emptyFolder } from '../../app/testing';
import { namesIn, openListFile, readListFile, readPaste, readPastedNames } from './read';

const example = (name) => join(import.meta.dirname, 'examples', name);
const EXPECTED = JSON.parse(readFileSync(example('expected.json'), 'utf8'));

async function read(content, choices?, name = '7b') {
  const path = join(emptyFolder(), name);
  writeFileSync(path, content);
  return readListFile(openListFile(path), choices);
}
const refusalOf = (content, name?) =>
  read(content, {}, name).then(namesIn, ({ detail }) => inEnglish([detail])[0]);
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

  it.each([
    'ZoÃ« Roy',
    'Marнa Paz',
    'Àííà',
    'Zo‘ Roy',
    'ChloŽ',
    'ZoÎ Roy',
    'OíNeil',
    'I–aki',
    'JŸrgen',
    'S¿ren',
  ])('marks %s as read in a wrong encoding', (name) => {
    expect(marks(name)).toEqual([`${name}: garbled`]);
  });

  it('marks no real name as read in a wrong encoding', () => {
    const names = ['Zoë O’Neil', 'Ka‘iulani Ho‘opi‘i', 'Jean-Éric DÉSIRÉ', 'Žofia Šimko', 'Dídac'];
    expect(marks(names.join('\n'))).toEqual(names);
  });

  it('is read in the encoding that the teacher chooses', async () => {
    const bytes = Buffer.from([0xe1, 0xce, 0xd1]);
    expect(namesIn(await read(bytes, { encoding: 'koi8-r' }))).toEqual(['Аня']);
    for (const encoding of Object.keys(ENCODINGS))
      expect((await read(bytes, { encoding })).encoding).toBe(encoding);
  });
});

describe('a file of several classes', () => {
  const classesIn = ({ rows, classColumn }) =>
    rows.flatMap(({ name, cells, skipped }) => (skipped ? [] : `${cells[classColumn]} ${name}`));

  it.each([
    ['7A,8C Maths\nAda,Cy\nBo,', ['7A Ada', '7A Bo', '8C Maths Cy']],
    [
      'My classes\nRed group;Blue group\nAda Lee;Cy Day',
      ['Red group Ada Lee', 'Blue group Cy Day'],
    ],
    [
      'Year 7,,,Year 8,\nFirst,Last,,First,Last\nAda,Lee,,Cy,Day\nBo,Roy,,,',
      ['Year 7 Ada Lee', 'Year 7 Bo Roy', 'Year 8 Cy Day'],
    ],
    ['Class,Name\n7A,Ada\n,Bo\n7B,Cy\n,Di', ['7A Ada', '7A Bo', '7B Cy', '7B Di']],
    ['Class,Name\n7A,Ada\n7A,Bo\n,Cy\n7B,Di', ['7A Ada', '7A Bo', ' Cy', '7B Di']],
  ])('gives each pupil in %j their class', (text, pupils) => {
    expect(classesIn(readPaste(text))).toEqual(pupils);
  });

  it.each([
    ['7A,7B\nAda,Cy\nBo,Di', ['Ada', 'Bo']],
    ['No,7A,7B,7C,Seen\n1,,Ada,Cy,see me\n2,,Bo,Di,', ['Ada', 'Bo']],
    ['7B,Room 12\nAda,Lee\nBo,Roy', ['Ada Lee', 'Bo Roy']],
    ['Name 1,Name 2\nAda,Lee\nBo,Roy', ['Ada Lee', 'Bo Roy']],
  ])('joins two columns of %j only if they are not classes', (text, names) => {
    expect(namesIn(readPaste(text))).toEqual(names);
  });
});

describe('a workbook', () => {
  const textCell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  /** No row or cell has an address. A cell that starts with `<c` is taken as it is. */
  const sheetOf = (rows) =>
    `<worksheet><sheetData>${rows
      .map((cells) => cells.map((cell) => (cell.startsWith('<c') ? cell : textCell(cell))))
      .map((cells) => `<row>${cells.join('')}</row>`)
      .join('')}</sheetData></worksheet>`;
  const SCHEMAS = 'http://schemas.openxmlformats.org';
  const workbookOf = (...sheets) =>
    zipOf({
      '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"></Types>`,
      'xl/workbook.xml': `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main"><sheets>${sheets.map((_, at) => `<sheet name="S${at}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
      'xl/_rels/workbook.xml.rels': `<Relationships>${sheets.map((sheet, at) => `<Relationship Id="r${at}" Type="${SCHEMAS}/officeDocument/2006/relationships/${/\w+/.exec(sheet)}" Target="${at}.xml"/>`).join('')}</Relationships>`,
      ...Object.fromEntries(sheets.map((sheet, at) => [`xl/${at}.xml`, sheet])),
    });

  // Each has a hidden sheet, a hidden column of names, grouped rows, and classes in merged cells.
  // The first row of the second class is hidden.
  it.each(['xlsx', 'xls', 'ods'])('saved as .%s gives the pupils who can be seen', async (type) => {
    const table = await readListFile(openListFile(example(`register.${type}`)));
    const pupils = table.rows.filter(({ skipped }) => !skipped);
    expect(pupils.map(({ name, cells }) => `${cells[table.classColumn]} ${name}`)).toEqual([
      '7A Ada Lee',
      '7A Zoë Roy',
      '7A 李明',
      '7B Cy Day',
      '7B Di Fox',
    ]);
    expect(table).toMatchObject({ hiddenRows: 2, sheets: { names: ['Register'] } });
  });

  it.each([
    ['cells with no address', [sheetOf([['Name'], ['Ada'], ['Bo']])]],
    ['CDATA', [sheetOf([['Name'], ['<![CDATA[Ada]]>'], ['Bo']])]],
    ['a chart tab', ['<chartsheet></chartsheet>', sheetOf([['Name'], ['Ada'], ['Bo']])]],
    [
      'an ISO time',
      [sheetOf([['Name', 'Arrived'], ['Ada', '<c t="d"><v>08:40:00</v></c>'], ['Bo']])],
    ],
    [
      'a stray cell in the far corner',
      [
        sheetOf([['Name'], ['Ada'], ['Bo']]).replace(
          '</sheetData>',
          '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>$&',
        ),
      ],
    ],
  ])('with %s is read whole', async (_, sheets) => {
    expect(namesIn(await read(workbookOf(...sheets), {}, '7b.xlsx'))).toEqual(['Ada', 'Bo']);
  });

  it('may be a web page that a school’s system calls .xls', async () => {
    const page =
      '<table><tr><th>Name</th></tr><tr><td>Zoë Roy</td></tr><tr><td>Bo</td></tr></table>';
    expect(namesIn(await read(page, {}, '7b.xls'))).toEqual(['Zoë Roy', 'Bo']);
    expect(namesIn(await read('Name\tID\nZoë Roy\t1', {}, '7b.xls'))).toEqual(['Zoë Roy']);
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

  it('is refused past its limits, or when it is damaged or has a password', async () => {
    const whole = readFileSync(example('workbook-1.xlsx'));
    const padded = zipSync(
      { ...unzipSync(whole), 'xl/more.xml': new Uint8Array(20_000_001) },
      { level: 1 },
    );
    expect(await refusalOf(padded)).toContain('more than 20 MB');
    expect(await refusalOf(Buffer.concat([whole, Buffer.alloc(5e6)]))).toContain('limit is 5 MB');
    expect(await refusalOf(whole.subarray(0, 3_000), '7b.xlsx')).toContain('damaged spreadsheet');
    expect(await refusalOf(workbookOf(sheetOf([])))).toContain('is empty');
    expect(await refusalOf(readFileSync(example('password.xls')), '7b.xls')).toContain('password');

    const parts = unzipSync(readFileSync(example('register.ods')));
    const filledDown = strFromU8(parts['content.xml']).replace(
      '<table:table-row ',
      '$&table:number-rows-repeated="1000000" ',
    );
    const ods = zipSync({ ...parts, 'content.xml': strToU8(filledDown) });
    const locked = zipSync({ ...parts, 'META-INF/manifest.xml': strToU8('<encryption-data/>') });
    expect(await refusalOf(locked, '7b.ods')).toContain('password');
    expect(await refusalOf(ods, '7b.ods')).toContain('at most 2,000 rows');
  });
});

it.each([
  ['a web page', readFileSync(example('web-page-1.html'))],
  ['a PDF', `%PDF-1.7${' '.repeat(300_000)}`],
  ['an image', Buffer.from('89504e470d0a1a0a', 'hex')],
  ['a Word', zipOf({ 'word/document.xml': '' })],
  ['a Word', '{\\rtf1 Ada}'],
  ['a presentation', zipOf({ 'ppt/presentation.xml': '' })],
  ['ZIP', zipOf({ 'users.csv': 'Ada' })],
  ['JSON', '[{ "name": "Ada" }]'],
  ['isn’t text', Buffer.from(`\x7fELF${'\0\x01\x02\0'.repeat(50)}`)],
  ['is empty', ' \r\n'],
  ['is empty', ''],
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
