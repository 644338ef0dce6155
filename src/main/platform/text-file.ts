import { isUtf8 } from 'node:buffer';
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { createRequire } from 'node:module';
import { message } from '../../shared/i18n';
import { reading, UserError } from './errors';

/** What text is saved as where our ten languages are spoken. With more, short lists are misread. */
const ENCODINGS = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be'],
  ...['windows-1251', 'windows-1252', 'windows-1256', 'gb18030', 'shift_jis'],
];

/** A name for `TextDecoder`. */
export function encodingOf(bytes: Uint8Array): string {
  // Loading jschardet takes a fifth of a launch, so what the app itself writes doesn't go to it.
  if (isUtf8(bytes) && !bytes.subarray(0, 2).includes(0)) return 'utf-8';
  const { detect }: typeof import('jschardet') = createRequire(import.meta.url)('jschardet');
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  // It has one name for both byte orders behind a mark, and spells the others its own way.
  if (encoding === 'UTF-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return encoding?.toLowerCase().replace('utf-16-', 'utf-16').replace('-sig', '') ?? 'utf-8';
}

export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  // Some versions of Node take Windows-1252 for Latin-1, except when they stream.
  return new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' });
}

/** At most so many bytes, from the start of a file. */
export function readStart(path: string, mostBytes: number): Buffer {
  return reading(path, () => {
    // A pipe with no writer would otherwise keep this waiting.
    const file = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    try {
      const buffer = Buffer.allocUnsafe(Math.min(fstatSync(file).size || mostBytes, mostBytes));
      return buffer.subarray(0, readSync(file, buffer));
    } finally {
      closeSync(file);
    }
  });
}

export function tooLarge(path: string, mostBytes: number): UserError {
  const limit = mostBytes >= 1e6 ? `${mostBytes / 1e6} MB` : `${mostBytes / 1e3} kB`;
  return new UserError(message('json.tooLarge', { path, limit }));
}

/** Reads one byte past the limit at most, so an endless file is refused as quickly as any. */
export function readSmallFile(path: string, mostBytes: number): Buffer {
  const bytes = readStart(path, mostBytes + 1);
  if (bytes.length > mostBytes) throw tooLarge(path, mostBytes);
  return bytes;
}
