import { type Message, message } from '../../shared/i18n';
import { UserError } from '../platform/errors';
import { tooLarge } from '../platform/text-file';

export interface EarlierFiles {
  paths: string[];
  /** At most so many bytes from the start. Throws a UserError. */
  read(path: string, maxBytes: number): Promise<Uint8Array>;
}

export type Origin = 'own' | 'import' | 'class-folder';

/** The files that are being read, and what has become of each. */
export class Source {
  readonly problems: Message[] = [];
  /** Nothing in them is needed once their records are stored. */
  readonly taken: string[] = [];
  /** They were read, but for some damaged lines. */
  readonly damaged: string[] = [];
  /** Reading them again would not help: they are too large, of a newer version, or a damaged note. */
  readonly refused: string[] = [];
  readonly strangers: string[] = [];

  constructor(
    readonly files: EarlierFiles,
    readonly origin: Origin,
  ) {}

  /** Gives nothing if the file can't be read now. Such a file is in none of the lists. */
  async readStart(path: string, maxBytes: number): Promise<Buffer | undefined> {
    try {
      // A sync program's stand-in for a file that it has not fetched. Removing it deletes the file.
      if (/\.(icloud|nextcloud|owncloud)$/i.test(path))
        throw new UserError(message('cannotRead', { path, cause: message('cause.noAnswer') }));
      const { buffer, byteOffset, length } = await this.files.read(path, maxBytes);
      return Buffer.from(buffer, byteOffset, length);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.problems.push(error.detail);
      return undefined;
    }
  }

  async readWhole(path: string, maxBytes: number): Promise<Buffer | undefined> {
    const bytes = await this.readStart(path, maxBytes + 1);
    if (!bytes || bytes.length <= maxBytes) return bytes;
    this.refuse(path, tooLarge(path, maxBytes).detail);
    return undefined;
  }

  refuse(path: string, problem: Message): void {
    this.refused.push(path);
    this.problems.push(problem);
  }
}
