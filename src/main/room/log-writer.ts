import { localDay } from '../platform/local-time';
import type { RoomKeys } from './keys';
import { type Area, newLogPath } from './layout';
import { type LineContent, sealLine } from './line';
import type { Share } from './share';

const MAX_LIVE_BYTES = 256_000;

/** Writes this run's logs. It only ever adds to a file that it made, and that is as it left it. */
export class LogWriter {
  #open?: { path: string; size: number; day: string };
  #linesWritten = 0;

  constructor(
    private readonly share: Share,
    private readonly keys: RoomKeys,
    private readonly id: string,
  ) {}

  get openPath(): string | undefined {
    return this.#open?.path;
  }

  /** Adds to the live log, or begins another. Gives its path. */
  async append(content: LineContent, keys = this.keys): Promise<string> {
    if (this.#open && (this.#open.size > MAX_LIVE_BYTES || this.#open.day !== localDay()))
      await this.close();
    const text = this.seal(content, keys);
    const open = this.#open;
    if (open && (await this.share.call('append', open.path, open.size, text))) {
      open.size += text.length;
      return open.path;
    }
    this.#open = undefined;
    const path = newLogPath(this.keys, 'live');
    await this.share.call('create', path, text);
    this.#open = { path, size: text.length, day: localDay() };
    return path;
  }

  async close(content?: LineContent): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    if (open)
      await this.share.call(
        'append',
        open.path,
        open.size,
        this.seal({ ...content, closes: true }),
      );
  }

  /** Writes a whole log at once, and gives its path. */
  async writeClosed(area: Area, sealedLines: readonly string[], lesson?: string): Promise<string> {
    const path = newLogPath(this.keys, area, lesson);
    await this.share.call('create', path, [...sealedLines, this.seal({ closes: true })].join(''));
    return path;
  }

  seal(content: LineContent, keys = this.keys): string {
    this.#linesWritten += 1;
    const line = { writer: this.id, number: this.#linesWritten, time: Date.now(), ...content };
    return sealLine(keys, line);
  }
}
