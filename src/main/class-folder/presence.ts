import { isDeepStrictEqual } from 'node:util';
import { freshId } from '../platform/entropy';
import { FOLDER_LIMITS, PRESENT } from './layout';
import type { PresenceInfo } from './presence-format';
import type { Share } from './share';

const BEAT_MS = 60_000;
const GONE_AFTER_MS = 2.5 * BEAT_MS;
const TIDY_AFTER_MS = 10 * BEAT_MS;
/** The last release touched an empty file, named with its date, every 5 s. */
const OLD_BEAT_MS = 5_000;
const FILE_NAME = /^([\da-f]{16})\.(?:(\d{1,9})\.json|(\d{4}-\d\d-\d\d))$/;

interface Sighting {
  fileName: string;
  /** Missing for a computer on the last release. */
  info?: PresenceInfo;
  day: string;
  writtenAt?: number;
  /** When it was last seen to change, by this process's timer. */
  changedAt: number;
  /** It was there before this computer came, and may have been left long ago. */
  isDoubtful: boolean;
}

/**
 * Each running computer keeps one small file, and writes it under a new name when it has something
 * to say, or once a minute. So one listing shows all that has changed, and no two clocks must agree.
 */
export class Presence {
  readonly id = freshId();
  /** The time that the share put on this computer's file. */
  shareTime?: number;
  /** Called when another computer has come, or has announced news. */
  onNews: (isNewcomer: boolean) => void = () => {};
  #own?: { fileName: string; info: PresenceInfo; at: number };
  #serial = 0;
  #listed = new Set<string>();
  #oldLookedAt = -Infinity;
  /** The one that began to host a lesson last comes last. */
  readonly #seen = new Map<string, Sighting>();

  constructor(
    private readonly share: Share,
    private readonly write: (parts: string[], text: string) => Promise<void>,
    private readonly idAtLastLaunch?: string,
  ) {}

  get others(): Sighting[] {
    const now = performance.now();
    return [...this.#seen.values()].filter(
      ({ fileName, info, changedAt, isDoubtful }) =>
        this.#listed.has(fileName) &&
        !isDoubtful &&
        now - changedAt < (info ? GONE_AFTER_MS : 4 * OLD_BEAT_MS),
    );
  }

  get ownPath(): string | undefined {
    return this.#own && this.share.pathOf(...PRESENT, this.#own.fileName);
  }

  /** Lists the folder. It is known if this computer's file is there: a new or emptied one is not. */
  async list(): Promise<{ names: string[]; isKnown: boolean }> {
    const names = await this.share.call('list', this.share.pathOf(...PRESENT));
    const isKnown = this.#own !== undefined && names.includes(this.#own.fileName);
    if (!isKnown) this.#own = undefined;
    return { names, isKnown };
  }

  isDue(info: PresenceInfo): boolean {
    return (
      !this.#own ||
      !isDeepStrictEqual(info, this.#own.info) ||
      performance.now() - this.#own.at >= BEAT_MS
    );
  }

  async announce(info: PresenceInfo): Promise<void> {
    const before = this.#own;
    const fileName = `${this.id}.${(this.#serial += 1)}.json`;
    await this.write([...PRESENT, fileName], JSON.stringify(info));
    this.#own = { fileName, info, at: performance.now() };
    this.shareTime = (await this.#read([fileName]))[0]?.writtenAt;
    if (before) await this.#remove(before.fileName);
  }

  /** Takes in a listing. */
  async hear(names: readonly string[]): Promise<void> {
    const now = performance.now();
    const looksAtOld = now - this.#oldLookedAt >= OLD_BEAT_MS;
    if (looksAtOld) this.#oldLookedAt = now;
    const files = names
      .flatMap((fileName) => {
        const [, id, serial, oldDay] = FILE_NAME.exec(fileName) ?? [];
        return id && fileName !== this.#own?.fileName
          ? { fileName, id, serial: Number(serial ?? 0), oldDay }
          : [];
      })
      .sort((a, b) => a.serial - b.serial);
    const latest = [...new Map(files.map((file) => [file.id, file])).values()].slice(
      -FOLDER_LIMITS.computers,
    );
    const unread = latest.filter(
      ({ id, fileName, oldDay }) =>
        !this.#isOwn(id) && (this.#seen.get(id)?.fileName !== fileName || (oldDay && looksAtOld)),
    );
    const read = await this.#read(unread.map(({ fileName }) => fileName));
    unread.forEach(({ id, fileName, oldDay }, place) => {
      const { info, writtenAt } = read[place] ?? {};
      const day = info?.day ?? oldDay;
      if (day)
        this.#note(id, { fileName, info, day, writtenAt, changedAt: now, isDoubtful: false });
    });

    // A file that has just come may not be whole yet, and its computer is still there.
    this.#listed = new Set(latest.flatMap(({ id }) => this.#seen.get(id)?.fileName ?? []));

    for (const { id, fileName } of files) {
      const isLeft =
        this.#isOwn(id) || now - (this.#seen.get(id)?.changedAt ?? now) > TIDY_AFTER_MS;
      if (isLeft) await this.#remove(fileName);
    }
    for (const [id, { changedAt }] of this.#seen)
      if (now - changedAt > 2 * TIDY_AFTER_MS) this.#seen.delete(id);
  }

  #isOwn(id: string): boolean {
    return id === this.id || id === this.idAtLastLaunch;
  }

  #note(id: string, sighting: Sighting): void {
    const before = this.#seen.get(id);
    if (before?.fileName === sighting.fileName && before.writtenAt === sighting.writtenAt) return;
    // At first sight, the times on the files are all there is to go by.
    const ownTime =
      this.shareTime === undefined
        ? Date.now()
        : this.shareTime + performance.now() - (this.#own?.at ?? 0);
    const age = Math.abs(ownTime - (sighting.writtenAt ?? 0));
    const isDoubtful = !before && age > (sighting.info ? GONE_AFTER_MS : 3 * OLD_BEAT_MS);
    if (before?.info?.hosts !== sighting.info?.hosts) this.#seen.delete(id);
    this.#seen.set(id, { ...sighting, isDoubtful });
    if (!before || before.info?.news !== sighting.info?.news) this.onNews(!before);
  }

  async #read(names: string[]): Promise<{ writtenAt?: number; info?: PresenceInfo }[]> {
    return names.length > 0
      ? this.share.call('readPresence', this.share.pathOf(...PRESENT), names)
      : [];
  }

  /** Somebody may be reading it. Whoever sees it next tries again. */
  async #remove(fileName: string): Promise<void> {
    await this.share.call('remove', this.share.pathOf(...PRESENT, fileName)).catch(() => {});
  }
}
