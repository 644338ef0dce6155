import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { CHOICES } from '../../shared/contract/teacher';
import { type Message, message } from '../../shared/i18n';
import { replaceFile } from '../platform/atomic-file';
import { codeOf } from '../platform/errors';
import type { Log } from '../platform/log';

const whole = v.pipe(v.number(), v.integer());

const optional = <T>(schema: v.GenericSchema<T>): v.GenericSchema<unknown, T | undefined> =>
  v.fallback(v.optional(schema), undefined);

/** Version 1 stored sentences. They are shown as they were written. */
const notice = v.union([
  v.pipe(
    v.string(),
    v.transform((text) => message('verbatim', { text })),
  ),
  v.custom<Message>((stored) => v.is(v.object({ id: v.string() }), stored)),
]);

/** Each field falls back by itself: nothing here is worth refusing to start for. */
const SCHEMA = v.object({
  version: v.fallback(v.literal(3), 3),
  /** The room that this computer last synced with. `mounted` is set if the folder was a drive of its own. */
  room: optional(
    v.object({
      id: v.string(),
      folder: v.string(),
      asTeacher: v.boolean(),
      mounted: v.optional(v.boolean()),
    }),
  ),
  /** The lesson that was last started on this computer. */
  startedHere: optional(v.string()),
  choices: optional(v.partial(CHOICES)),
  wrongPins: v.fallback(whole, 0),
  lastWrongPin: v.fallback(whole, 0),
  notices: v.fallback(v.array(notice), () => []),
  window: optional(
    v.object({ x: whole, y: whole, width: whole, height: whole, maximized: v.boolean() }),
  ),
});

type Remembered = v.InferOutput<typeof SCHEMA>;

const MAX_NOTICES = 10;

function read(path: string): Remembered {
  try {
    return v.parse(SCHEMA, JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return v.parse(SCHEMA, {});
  }
}

/** What this computer remembers between starts, as opposed to what a teacher sets. */
export class LocalState {
  readonly #path: string;
  readonly #log: Log;
  #values: Remembered;

  constructor(folder: string, log: Log) {
    this.#path = join(folder, 'state.json');
    this.#log = log;
    this.#values = read(this.#path);
  }

  get values(): Readonly<Remembered> {
    return this.#values;
  }

  update(change: Partial<Remembered>): void {
    const next = { ...this.#values, ...change };
    if (isDeepStrictEqual(next, this.#values)) return;
    this.#values = next;
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      replaceFile(this.#path, JSON.stringify(this.#values, null, 2));
    } catch (error) {
      this.#log(`state not saved: ${codeOf(error)}`);
    }
  }

  tellTeacher(news: Message): void {
    const { notices } = this.#values;
    if (notices.some((known) => isDeepStrictEqual(known, news))) return;
    this.update({ notices: [...notices, news].slice(-MAX_NOTICES) });
    this.#log('a notice was left in the teacher’s area');
  }
}
