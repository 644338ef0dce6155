import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '../platform/atomic-file';
import { tryReading, writing } from '../platform/errors';
import { readCode } from './code';
import { RoomKeys } from './keys';

const CODES_FILE = 'teacher-codes.txt';

/** The codes of the rooms that this computer teaches in. They stay out of settings and backups. */
export class CodeBook {
  readonly #path: string;

  constructor(dataFolder: string) {
    this.#path = join(dataFolder, CODES_FILE);
  }

  get codes(): string[] {
    const text = tryReading(this.#path, () => readFileSync(this.#path, 'utf8')) ?? '';
    return text.split('\n').flatMap((line) => readCode(line) ?? []);
  }

  /** The code of one of these rooms. */
  find(...roomIds: string[]): string | undefined {
    return this.codes.findLast((code) => roomIds.includes(RoomKeys.ofCode(code).id));
  }

  remember(code: string): void {
    const text = [...new Set([...this.codes, code])].map((each) => `${each}\n`).join('');
    writing(this.#path, () => {
      mkdirSync(dirname(this.#path), { recursive: true });
      replaceFile(this.#path, text, { isPrivate: true });
    });
  }
}
