import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import type { Argument, Message, MessageId, Picture } from './message';

/** What is printed in a terminal is English in every language. */
type TerminalId = Extract<MessageId, `terminal.${string}`>;

export type Catalogue = Readonly<Record<Exclude<MessageId, TerminalId>, string>>;

/** Text from outside the catalogue. It stays apart, so its direction can't reorder a sentence. */
export class Verbatim {
  constructor(readonly text: string) {}

  /** Lets a message choose its branch by this text. */
  toString(): string {
    return this.text;
  }
}

export type Part = string | Verbatim | Picture;

/** Turns messages into the text of one language. */
export class Translator {
  readonly #formats = new Map<string, IntlMessageFormat>();
  /** Shared by all messages, because each number format takes long to build. */
  #formatters?: Formatters;

  constructor(
    readonly locale: string,
    private readonly catalogue: Catalogue & Partial<Record<MessageId, string>>,
    private readonly fallback?: Translator,
  ) {}

  parts({ id, args }: Message): Part[] {
    const source = Object.hasOwn(this.catalogue, id) ? this.catalogue[id] : undefined;
    // A stored notice can outlive its message.
    if (source === undefined) return this.fallback?.parts({ id, args }) ?? [id];
    if (!args) return [source];
    const values = Object.entries(args).map(([name, value]) => [name, this.#valueOf(value)]);
    const parts = this.#formatOf(source).formatToParts<Part | Part[]>(Object.fromEntries(values));
    return parts.flatMap(({ value }) => value);
  }

  text(message: Message): string {
    const textOf = (part: Part): string =>
      typeof part === 'object' && 'picture' in part
        ? this.catalogue[`shapeWord.${part.picture}`]
        : String(part);
    return this.parts(message).map(textOf).join('');
  }

  /** Whether the text is one of the catalogue's own, word for word. */
  owns(text: string): boolean {
    return Object.values(this.catalogue).includes(text);
  }

  #valueOf(value: Argument): number | Part | Part[] {
    if (typeof value === 'string') return new Verbatim(value);
    return typeof value === 'object' && 'id' in value ? this.parts(value) : value;
  }

  #formatOf(source: string): IntlMessageFormat {
    const known = this.#formats.get(source);
    if (known) return known;
    const options = { ignoreTag: true, formatters: this.#formatters };
    const format = new IntlMessageFormat(source, this.locale, undefined, options);
    this.#formatters ??= format['formatters'];
    this.#formats.set(source, format);
    return format;
  }
}
