import { expect, it } from 'vitest';
import { newCode, readCode } from './code';
import { RoomKeys } from './keys';

const CODE = '0AB1-CDEF-GHJK-MNPQ-RSTV-WXNW';

it('makes codes of six groups, each different', () => {
  const codes = Array.from({ length: 50 }, newCode);
  for (const code of codes)
    expect(code).toMatch(/^([\dA-HJKMNP-TV-Z]{4}-){5}[\dA-HJKMNP-TV-Z]{4}$/);
  expect(new Set(codes).size).toBe(50);
  expect(codes.map(readCode)).toEqual(codes);
});

it.each([
  ['small letters', CODE.toLowerCase()],
  ['spaces', ` ${CODE.replaceAll('-', '  ')}\n`],
  ['no dashes', CODE.replaceAll('-', '')],
  ['long dashes', CODE.replaceAll('-', '–')],
  ['O for 0, and l for 1', CODE.replaceAll('0', 'O').replaceAll('1', 'l')],
  ['I for 1, and U for V', CODE.replaceAll('1', 'I').replaceAll('V', 'U')],
  [
    'full-width forms',
    CODE.replace(/\w/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0)),
  ],
  ['Cyrillic twins', CODE.replace('AB', 'АВ')],
  ['Arabic digits', CODE.replace('0', '٠')],
])('reads a code typed with %s', (_, typed) => {
  expect(readCode(typed)).toBe(CODE);
});

it.each([
  ['a wrong letter', CODE.replace('G', 'C')],
  ['two letters swapped', CODE.replace('AB', 'BA')],
  ['a letter missing', CODE.slice(1)],
  ['a letter too many', `${CODE}A`],
  ['nothing', ''],
  ['a PIN', '2468'],
])('refuses %s', (_, typed) => {
  expect(readCode(typed)).toBeUndefined();
});

it('gives the same keys for a code in every release', () => {
  expect(RoomKeys.ofCode(CODE)).toMatchObject({
    id: '4a2491f64855',
    roomKey:
      'KNYvB4rSPkxmg5vaUjx0Sh8qhlHDnFVscTDVy0F1HBQ.fWzC1u4sxPg8O3_ha88OYqLkA29ctu0Zw6g606shWQ8',
  });
});

it('lets the pupils’ key check a signature, and never make one', () => {
  const teacher = RoomKeys.ofCode(CODE);
  const pupil = RoomKeys.ofRoomKey(teacher.roomKey);
  expect(pupil.sign('pause')).toBeUndefined();
  expect(pupil.isSigned('pause', teacher.sign('pause'))).toBe(true);
  expect(pupil.isSigned('resume', teacher.sign('pause'))).toBe(false);
  expect(pupil.isSigned('pause', RoomKeys.ofCode(newCode()).sign('pause'))).toBe(false);
  expect(pupil.isSigned('pause', 'AAAA')).toBe(false);
});
