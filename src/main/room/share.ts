import { message } from '../../shared/i18n';
import { UserError } from '../platform/errors';
import type { Connect, Link, Operations, Response } from './protocol';

const SILENT_AFTER_MS = 5_000;
/** How long a teacher is kept waiting for a share that has gone quiet. */
const PATIENCE_MS = 10_000;
const RESTART_MS = 2_000;

/** The app's way to the class folder. It never touches the share itself. */
export class Share {
  #link?: Link;
  #restart?: NodeJS.Timeout;
  #lastId = 0;
  #waitingSince = 0;
  readonly #waiting = new Map<number, (response: Response) => void>();

  constructor(
    readonly folder: string,
    private readonly connect: Connect,
  ) {
    this.#open();
  }

  get isSilent(): boolean {
    return this.#silentMs > SILENT_AFTER_MS;
  }

  /** It waits for as long as the share does. A failure is a UserError that names its path. */
  call<Name extends keyof Operations>(
    operation: Name,
    ...args: Parameters<Operations[Name]> extends [string, ...infer Rest] ? Rest : never
  ): Promise<ReturnType<Operations[Name]>> {
    const id = (this.#lastId += 1);
    if (this.#waiting.size === 0) this.#waitingSince = performance.now();
    return new Promise((resolve, reject) => {
      if (!this.#link) return reject(this.#silence);
      this.#waiting.set(id, (response) =>
        'problem' in response
          ? reject(new UserError(response.problem))
          : resolve(response.value as ReturnType<Operations[Name]>),
      );
      this.#link.send({ id, operation, args: [this.folder, ...args] });
    });
  }

  /** For work that a person is waiting for. It gives up once the share stops answering. */
  async unlessSilent<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.isSilent) throw this.#silence;
    let watch: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      watch = setInterval(() => this.#silentMs > PATIENCE_MS && reject(this.#silence), 1_000);
    });
    return Promise.race([work(), silence]).finally(() => clearInterval(watch));
  }

  close(): void {
    clearTimeout(this.#restart);
    this.#link?.close();
    this.#hangUp();
  }

  get #silentMs(): number {
    return this.#waiting.size > 0 ? performance.now() - this.#waitingSince : 0;
  }

  get #silence(): UserError {
    return new UserError(message('folder.silent', { path: this.folder }));
  }

  #open(): void {
    this.#link = this.connect(
      (response) => this.#onResponse(response),
      () => {
        this.#hangUp();
        this.#restart = setTimeout(() => this.#open(), RESTART_MS);
      },
    );
  }

  #onResponse(response: Response): void {
    this.#waitingSince = performance.now();
    this.#waiting.get(response.id)?.(response);
    this.#waiting.delete(response.id);
  }

  #hangUp(): void {
    this.#link = undefined;
    for (const id of this.#waiting.keys()) this.#onResponse({ id, problem: this.#silence.detail });
  }
}
