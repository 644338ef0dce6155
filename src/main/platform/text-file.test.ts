import { expect, it } from 'vitest';
import { decodeText } from './text-file';

const wide = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8 with a mark', Buffer.from('\ufeffZoë'), 'Zoë'],
  ['UTF-16', wide('\ufeff李明'), '李明'],
  ['big-endian UTF-16', wide('\ufeff李明').swap16(), '李明'],
  ['UTF-16 with no mark', wide('{"textSize":150}'), '{"textSize":150}'],
  ['Windows-1252', Buffer.from('Schüler und O\x92Brien', 'latin1'), 'Schüler und O’Brien'],
])('%s reads as it was written', (_, bytes, text) => expect(decodeText(bytes)).toBe(text));
