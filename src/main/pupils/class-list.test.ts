import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fold } from '../../shared/folding';
import { inEnglish } from '../../shared/testing';
import { emptyFolder } from '../app/testing';
import { openClassList, readClassList } from './class-list';
import { put } from '../lessons/testing';

const NAMES = ['Ada Lee', 'Zoë O’Neil', 'Sam Roy'];
const table = (separator, ...above) =>
  [...above, ...NAMES.map((name) => name.replace(' ', separator))].join('\n');

it.each([
  ['one column', table(' ')],
  ['a header', table(' ', 'Pupil name')],
  ['a title and a blank row', table(' ', 'Class list', '')],
  ['a title with a year', table(' ', 'Class 7B, 2026')],
  ['empty rows and CR', `\r${table(' ').replaceAll('\n', '\r\r')}\r`],
  ['a numbered list', NAMES.map((name, index) => `${index + 1}. ${name}`).join('\n')],
  ['two columns', table(',')],
  ['semicolons under a title', table(';', 'Register;', ';', 'First name;Last name')],
  ['tabs, as pasted', table('\t', 'Forename\tSurname')],
  ['Excel’s separator line', table(';', 'sep=;')],
  ['a title and no header', table('|', 'Mrs Green')],
  ['the family name first', 'Nr.;Name;Vorname\n1;Lee;Ada\n2;O’Neil;Zoë\n3;Roy;Sam'],
  ['French headings', 'NOM,Prénom\nLee,Ada\nO’Neil,Zoë\nRoy,Sam'],
  [
    'other columns, and a total',
    'ID,Name,Email\n1,"Ada Lee",a@b\n2, Zoë  O’Neil ,z@b\n3,Sam Roy,s@b\nTotal: 3,,',
  ],
  ['other columns and no header', '17,Ada Lee,F,7B\n18,Zoë O’Neil,F,7B\n19,Sam Roy,M,7B'],
  ['a header on every page', 'Name\nAda Lee\nZoë O’Neil\nName\nSam Roy'],
])('reads a list with %s', (_, text) => expect(readClassList(text).names).toEqual(NAMES));

it('says how it read a list, and takes the teacher’s choice of columns', () => {
  const text = `7B\nFirst,Last\nSam,Lee\nsam,Roy\n,\n12,\n${'x'.repeat(41)},Y`;
  const { names, remarks, columns } = readClassList(text, [0]);
  expect([names, columns]).toEqual([
    ['Sam 1', 'sam 2'],
    ['First', 'Last'],
  ]);
  expect(inEnglish(remarks)).toEqual([
    'Taken as a heading: 7B',
    'Taken as a heading: First Last',
    'Left out, with no name in it: 12',
    expect.stringContaining('longer than 40 characters'),
    'Pupils of the same name have a number each.',
  ]);
});

it.each([
  ['en', Buffer.from('\ufeffZoë', 'utf16le'), 'Zoë'],
  ['en', Buffer.from([0x8a, 0x61, 0x92, 0xeb]), 'Ša’ë'],
  ['ru', Buffer.from([0xc0, 0xed, 0xff]), 'Аня'],
  ['ja', Buffer.from([0x89, 0xd4, 0x8e, 0x71]), '花子'],
  ['zh', Buffer.from([0xc0, 0xee, 0xc3, 0xf7]), '李明'],
])('opens a file as a school in %s saves it', (language, bytes, name) => {
  expect(openClassList(put(join(emptyFolder(), 'a.csv'), bytes), language)).toBe(name);
});

it('refuses a workbook, and states its limits', () => {
  const open = (content) => () => openClassList(put(join(emptyFolder(), 'a'), content), 'en');
  expect(open('PK\x03\x04')).toRefuse('Save it as CSV');
  expect(open('x'.repeat(200_001))).toRefuse('the limit is 200 kB');
  expect(() => readClassList('Al\n'.repeat(201))).toRefuse('at most 200 pupils');
});

it('gives distinct, fitting names for any text at all', () => {
  const unit = fc.oneof(
    fc.constantFrom('Sam', 'Sam 1', 'Name', ',', ';', '\t', '"', '\n', '\n', '\r', '1.'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
      const { names } = readClassList(text);
      expect(new Set(names.map(fold)).size).toBe(names.length);
      for (const name of names) expect(name).toMatch(/\p{L}/u);
    }),
    { seed: 1, numRuns: 500 * Number(process.env.FUZZ_RUNS ?? 1) },
  );
});
