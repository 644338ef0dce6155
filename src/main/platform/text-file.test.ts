import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from './text-file';

const wide = (text) => Buffer.from(text, 'utf16le');

const FRENCH = 'Maëlle Le Goff\nJean-Noé Maître\nInès Brun\nCôme Lefèvre';
const LATE = `${'Ada Lee\n'.repeat(40_000)}Zoë`;

it.each([
  ['UTF-8 with a mark', Buffer.from('\ufeffZoë'), 'Zoë'],
  ['UTF-16', wide('\ufeff李明'), '李明'],
  ['big-endian UTF-16', wide('\ufeff李明').swap16(), '李明'],
  ['UTF-16 with no mark', wide('{"textSize":150}'), '{"textSize":150}'],
  ['Windows-1252', Buffer.from('Schüler und O\x92Brien', 'latin1'), 'Schüler und O’Brien'],
  ['Mac Roman', iconv.encode(FRENCH, 'macroman'), FRENCH],
  ['the same list in Windows-1252', iconv.encode(FRENCH, 'windows-1252'), FRENCH],
  ['UTF-8 whose first accent comes late', Buffer.from(LATE), LATE],
  ['an empty file', Buffer.alloc(0), ''],
])('%s reads as it was written', (_, bytes, text) => expect(decodeText(bytes)).toBe(text));
