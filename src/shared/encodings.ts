/** What the teacher can read a text file as, and the script that each is for, where it has one. */
export const ENCODINGS = {
  'utf-8': 'Unicode',
  'utf-16le': 'Unicode',
  'utf-16be': 'Unicode',
  'windows-1252': 'Latn',
  'windows-1250': 'Latn',
  'windows-1254': 'Latn',
  macroman: 'Latn',
  'windows-1251': 'Cyrl',
  'koi8-r': 'Cyrl',
  ibm866: 'Cyrl',
  'windows-1256': 'Arab',
  gb18030: 'Hans',
  big5: 'Hant',
  shift_jis: 'Jpan',
  'euc-jp': 'Jpan',
  'euc-kr': 'Kore',
} as const;
export type Encoding = keyof typeof ENCODINGS;
