import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Message, message, sentences } from '../../shared/i18n';
import { tryReading, UserError, writing } from '../platform/errors';
import { writeJson } from '../platform/json-file';
import { decodeText, decodeUtf8, readStart } from '../platform/text-file';
import {
  MAX_BYTES,
  NewerSettings,
  readRawSettings,
  readSettingsFile,
  writeSettingsFile,
} from './file';
import { DEFAULT_SETTINGS, SETTINGS_VERSION, type StoredSettings } from './schema';

const FILE_NAME = 'settings.json';

type SomeSettings = Partial<StoredSettings>;

/** The stored settings, under whatever `--config` holds in place. */
export class SettingsStore {
  readonly #path: string;
  readonly #lastGood: string;
  /** An empty file can't be damaged, so it still says "kiosk" when both copies are gone. */
  readonly #kioskMarker: string;
  #stored = DEFAULT_SETTINGS;
  #onDisk = false;
  /** Why saving would destroy a file that could not be read or kept aside. */
  #leftAlone?: UserError;

  constructor(
    folder: string,
    private readonly config: SomeSettings,
    private readonly report: (notice: Message) => void,
  ) {
    this.#path = join(folder, FILE_NAME);
    this.#lastGood = join(folder, 'settings.last-good.json');
    this.#kioskMarker = join(folder, 'kiosk');
    this.#load();
  }

  get values(): StoredSettings {
    return { ...this.#stored, ...this.config };
  }

  get fixed(): string[] {
    return Object.keys(this.config);
  }

  /** A change that can't be saved still holds until the app closes; the teacher is told. */
  update(change: SomeSettings): void {
    this.#stored = { ...this.#stored, ...change };
    if (!this.#leftAlone) this.#attempt(() => this.commit({}));
  }

  /** For a change that must not seem made unless it is saved. Throws a UserError. */
  commit(change: SomeSettings): void {
    if (this.#leftAlone) throw this.#leftAlone;
    const next = { ...this.#stored, ...change, version: SETTINGS_VERSION };
    writeSettingsFile(this.#path, next);
    this.#stored = next;
    this.#onDisk = true;
    this.#attempt(() => this.#keepCopy());
  }

  /** Works on a newer version's file too, and leaves all else in it. */
  forgetPin(): void {
    if (!(this.#leftAlone instanceof NewerSettings)) return this.commit({ pinHash: null });
    for (const path of [this.#path, this.#lastGood].filter(existsSync)) {
      writeJson(path, { ...readRawSettings(path), pinHash: null });
    }
  }

  /** Writes the settings again if they were deleted, so that a kiosk is one at its next start. */
  restoreIfGone(): void {
    if (!this.#onDisk || existsSync(this.#path)) return;
    this.#onDisk = false;
    this.#leftAlone = undefined;
    this.report(message('settings.rewritten', { path: this.#path }));
    this.update({});
  }

  #keepCopy(): void {
    writeSettingsFile(this.#lastGood, this.#stored);
    const marker = this.#kioskMarker;
    writing(marker, () =>
      this.#stored.kiosk ? writeFileSync(marker, '') : rmSync(marker, { force: true }),
    );
  }

  /** Tells the teacher of a failure, and returns it. */
  #attempt(work: () => void): UserError | undefined {
    try {
      work();
      return undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.report(error.detail);
      return error;
    }
  }

  #load(): void {
    if (![this.#path, this.#lastGood, this.#kioskMarker].some(existsSync)) return;
    this.#onDisk = true;
    try {
      // A file that equals the app's own copy was not saved by hand, so its encoding is known.
      const decode = haveSameBytes(this.#path, this.#lastGood) ? decodeUtf8 : decodeText;
      this.#stored = { ...DEFAULT_SETTINGS, ...readSettingsFile(this.#path, decode) };
      // The file may have been edited, or copied in from another computer.
      if (!isDeepStrictEqual(readOrDefault(this.#lastGood), this.#stored))
        this.#attempt(() => this.#keepCopy());
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#recoverFrom(error);
    }
  }

  #recoverFrom(problem: UserError): void {
    const done: Message[] = [];
    let recovered: SomeSettings = { kiosk: existsSync(this.#kioskMarker), pinHash: 'lost' };
    if (problem instanceof NewerSettings) {
      this.#leftAlone = problem;
      // Otherwise the teacher would be locked out, even after `--reset-pin`.
      if (readRawSettings(this.#path).pinHash === null) recovered.pinHash = null;
    } else if (existsSync(this.#path)) {
      const path = this.#path.replace(/json$/, `damaged-${Date.now()}.json`);
      this.#leftAlone = this.#attempt(() => writing(path, () => renameSync(this.#path, path)));
      if (!this.#leftAlone) done.push(message('settings.keptAs', { path }));
    }

    try {
      recovered = readSettingsFile(this.#lastGood);
      done.push(message('settings.restored'));
    } catch {
      done.push(message('settings.reset'));
    }
    this.report(sentences(problem.detail, ...done));
    this.update(recovered);
  }
}

function haveSameBytes(...paths: [string, string]): boolean {
  const [first, second] = paths.map((path) => tryReading(path, () => readStart(path, MAX_BYTES)));
  return isDeepStrictEqual(first, second);
}

function readOrDefault(path: string): StoredSettings {
  try {
    return { ...DEFAULT_SETTINGS, ...readSettingsFile(path, decodeUtf8) };
  } catch {
    return DEFAULT_SETTINGS;
  }
}

/** Reads without mending anything, for a command that may run beside the app. */
export function peekAtSettings(folder: string): StoredSettings {
  return readOrDefault(join(folder, FILE_NAME));
}
