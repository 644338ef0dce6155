import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import type { chardet } from 'jschardet';
import { message } from '../../shared/i18n';
import { reading, UserError } from './errors';

/** What text is saved as where our ten languages are spoken. With more, short lists are misread. */
const ENCODINGS = [
  ...['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'macroman'],
  ...['windows-1251', 'windows-1252', 'windows-1256', 'gb18030', 'shift_jis'],
];

/** Their tables are large, and most starts read no file that a person saved. */
const loadWhenNeeded = createRequire(import.meta.url);

/** A file's media type, and its encoding if it is text. The first call takes about 100 ms. */
export function detectFormat(bytes: Uint8Array): chardet.DetectionResult {
  const jschardet: { chardet: typeof chardet } = loadWhenNeeded('jschardet');
  return jschardet.chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
  });
}

export const encodingOf = (bytes: Uint8Array): string => detectFormat(bytes).encoding ?? 'utf-8';

/** For a file that the app wrote. */
export const decodeUtf8 = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** For a file that a person may have saved. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  const iconv: typeof Iconv = loadWhenNeeded('iconv-lite');
  return iconv.decode(bytes, encoding);
}

/** At most so many bytes, from the start of a file. */
export function readStart(path: string, maxBytes: number): Buffer {
  return reading(path, () => {
    // A pipe with no writer would otherwise keep this waiting.
    const file = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    try {
      const buffer = Buffer.allocUnsafe(Math.min(fstatSync(file).size || maxBytes, maxBytes));
      return buffer.subarray(0, readSync(file, buffer));
    } finally {
      closeSync(file);
    }
  });
}

/** The lines of a UTF-8 file of any size, each with how far reading has got. */
export function* readLines(
  path: string,
  maxLength: number,
): Generator<{ text: string; bytesRead: number }> {
  const file = openSync(path, 'r');
  try {
    const chunk = Buffer.allocUnsafe(65_536);
    const decoder = new TextDecoder();
    let unfinished = '';
    let bytesRead = 0;
    for (let size; (size = readSync(file, chunk)) > 0;) {
      bytesRead += size;
      const lines = decoder.decode(chunk.subarray(0, size), { stream: true }).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      if (unfinished.length > maxLength) throw tooLarge(path, maxLength);
      for (const text of lines) yield { text, bytesRead };
    }
    yield { text: unfinished, bytesRead };
  } finally {
    closeSync(file);
  }
}

export function tooLarge(path: string, maxBytes: number): UserError {
  const limit = maxBytes >= 1e6 ? `${maxBytes / 1e6} MB` : `${maxBytes / 1e3} kB`;
  return new UserError(message('json.tooLarge', { path, limit }));
}

/** Reads one byte past the limit at most, so an endless file is refused as quickly as any. */
export function readSmallFile(path: string, maxBytes: number): Buffer {
  const bytes = readStart(path, maxBytes + 1);
  if (bytes.length > maxBytes) throw tooLarge(path, maxBytes);
  return bytes;
}
