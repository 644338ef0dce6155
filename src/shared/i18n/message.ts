import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { AnyShape } from '../domain';
import type { ENGLISH } from './en';

export type MessageId = keyof typeof ENGLISH;

/** A shape drawn as a little hand. Where there is only text, it is the shape's name. */
export interface Picture {
  picture: AnyShape;
}

/** A string is shown as it is, in every language: a name, a path, a value. */
export type Argument = string | number | Picture | Message;

/** What logic says. It becomes text only at the edge: the page, the menu, the terminal. */
export interface Message {
  id: MessageId;
  args?: Readonly<Record<string, Argument>>;
}

type ArgumentsOf<Id extends MessageId> = GetICUArgs<
  (typeof ENGLISH)[Id],
  { ICUArgument: Argument; ICUNumberArgument: number; ICUDateArgument: number }
>;

/** The arguments are read off the English text, so a wrong one fails the type check. */
export type ArgumentsFor<Id extends MessageId> = keyof ArgumentsOf<Id> extends never
  ? []
  : [args: ArgumentsOf<Id>];

export function message<Id extends MessageId>(id: Id, ...[args]: ArgumentsFor<Id>): Message {
  return args ? { id, args: args as Message['args'] } : { id };
}

export function picture(shape: AnyShape): Picture {
  return { picture: shape };
}

/** Whole sentences, one after the other. */
export function sentences(first: Message, ...rest: Message[]): Message {
  return rest.reduce((before, next) => message('joined', { before, next }), first);
}
