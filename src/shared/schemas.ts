import * as v from 'valibot';
import { LIMITS } from './domain';
import { type Message, message } from './i18n';
import { isLongerThan } from './names';

/** A schema that can say what it allows, for a message about a file or a flag. */
export type Described<Output, Input = Output> = v.GenericSchema<Input, Output> & {
  allowed: Message;
};

export function described<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  allowed: Message,
): Described<Output, Input> {
  return Object.assign(schema, { allowed });
}

export function oneOf<const T extends string>(options: readonly T[]): Described<T> {
  return described(v.picklist(options), message('allowed.oneOf', { options: options.join(', ') }));
}

export function someOf<const T extends string>(options: readonly T[]): Described<T[]> {
  const list = v.pipe(v.array(v.picklist(options)), v.nonEmpty());
  return described(list, message('allowed.someOf', { options: options.join(', ') }));
}

export function between(least: number, most: number): Described<number> {
  const inRange = v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  return described(inRange, message('allowed.between', { least, most }));
}

/** An id, a label or the like, as a file may hold it. */
export const shortText = v.pipe(v.string(), v.maxLength(1_000));

/** Longer than any that can be typed, as namesakes are given a number. */
export const storedName = v.pipe(
  v.string(),
  v.check((name) => !isLongerThan(LIMITS.name + 10, name)),
);

export const yesOrNo: Described<boolean> = described(v.boolean(), message('allowed.yesOrNo'));
