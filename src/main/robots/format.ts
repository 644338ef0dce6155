import * as v from 'valibot';
import { LIMITS, OUTCOMES, type Shape, SHAPES } from '../../shared/domain';
import { type Message, message } from '../../shared/i18n';
import { readName } from '../../shared/names';
import {
  COLOURS,
  type Condition,
  FACES,
  type Look,
  MEMORIES,
  type Play,
  type Robot,
  ROBOT_LIMITS,
  type Rule,
} from '../../shared/robots';
import { COUNTER } from '../game/rules';
import { refuse, UserError } from '../platform/errors';
import { between, type Described, described, oneOf } from '../../shared/schemas';

const HEADER = { format: 'roshambo-robot', version: 1 } as const;

const count = between(1, ROBOT_LIMITS.count);
const CONDITIONS = {
  myLast: oneOf(SHAPES),
  theirLast: oneOf(SHAPES),
  lastOutcome: oneOf(OUTCOMES),
  theirStreak: count,
  round: count,
  every: count,
} satisfies Record<keyof Condition, unknown>;

const SOURCES = [...SHAPES, ...MEMORIES];
const source = oneOf(SOURCES);
const weight = described(
  v.pipe(v.number(), v.minValue(0), v.maxValue(ROBOT_LIMITS.weight)),
  message('robotFile.weight', { most: ROBOT_LIMITS.weight }),
);
const PLAYS = { beat: source, loseTo: source, rock: weight, paper: weight, scissors: weight };
const LOOKS = { face: oneOf(FACES), colour: oneOf(COLOURS) };

type Fields = Record<string, unknown>;
type Parts<Schemas> = {
  [Key in keyof Schemas]?: Schemas[Key] extends Described<infer Value> ? Value : never;
};

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const WORDS = [HEADER.format, ...SOURCES, ...OUTCOMES, ...FACES, ...COLOURS];

/** Forgives letter case, spaces, full-width forms, and a number in quotes. */
function tidied(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const plain = value.normalize('NFKC').trim().toLowerCase();
  if (/^\d+(\.\d+)?$/.test(plain)) return Number(plain);
  return WORDS.find((word) => word.toLowerCase() === plain) ?? value;
}

/** As it would stand in a file, cut short. */
function quoted(value: unknown): string {
  const json = JSON.stringify(value, (key, part) => (key && typeof part === 'object' ? '…' : part));
  return json.length > 40 ? `${json.slice(0, 40)}…` : json;
}

function refuseValue(key: string, value: unknown, allowed: Message): never {
  if (value === undefined) refuse(message('robotFile.missing', { key, allowed }));
  refuse(message('robotFile.wrong', { key, allowed, value: quoted(value) }));
}

/** Says where a problem lies. */
export function within<T>(place: (problem: Message) => Message, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof UserError ? new UserError(place(error.detail)) : error;
  }
}

function objectOf(value: unknown, allowed: readonly string[]): Fields {
  const keys = allowed.join(', ');
  if (!isObject(value)) refuse(message('robotFile.notAnObject', { value: quoted(value), keys }));
  const stray = Object.keys(value).find((key) => !allowed.includes(key));
  if (stray !== undefined) refuse(message('robotFile.unknownKey', { key: quoted(stray), keys }));
  return value;
}

function partsOf<Schemas extends Record<string, v.GenericSchema & { allowed: Message }>>(
  value: unknown,
  schemas: Schemas,
): Parts<Schemas> {
  const given = Object.entries(objectOf(value, Object.keys(schemas)));
  const parts = Object.fromEntries(given.map(([key, part]) => [key, tidied(part)]));
  for (const [key, schema] of Object.entries(schemas))
    if (key in parts && !v.is(schema, parts[key])) refuseValue(key, parts[key], schema.allowed);
  return parts as Parts<Schemas>;
}

const isShape = (value: unknown): value is Shape => v.is(v.picklist(SHAPES), value);

function readPlay(value: unknown): Play {
  const allowed = message('robotFile.play', { options: SOURCES.join(', ') });
  if (v.is(source, value)) return value;
  if (!isObject(value)) refuseValue('play', value, allowed);

  const { beat, loseTo, ...weights } = partsOf(value, PLAYS);
  if ((beat || loseTo) && Object.keys(value).length > 1) refuseValue('play', value, allowed);
  if (beat) return isShape(beat) ? COUNTER[beat] : { beat };
  if (loseTo) return isShape(loseTo) ? COUNTER[COUNTER[loseTo]] : { loseTo };
  return Object.values(weights).some(Boolean) ? weights : refuse(message('lab.noWeight'));
}

function readRule(value: unknown): Rule {
  const rule = objectOf(value, ['if', 'play']);
  const condition = partsOf(rule.if ?? {}, CONDITIONS);
  return {
    ...(Object.keys(condition).length > 0 && { if: condition }),
    play: readPlay(tidied(rule.play)),
  };
}

export function readRules(value: unknown): Rule[] {
  const most = ROBOT_LIMITS.rules;
  if (!Array.isArray(value)) refuseValue('rules', value, message('robotFile.rules', { most }));
  if (value.length > most) refuse(message('robots.tooManyRules', { most }));
  return value.map((rule, place) =>
    within(
      (problem) => message('robotFile.inRule', { rule: place + 1, problem }),
      () => readRule(rule),
    ),
  );
}

/** A robot that was written without a look gets the same one every time. */
function lookFor(name: string): Look {
  const hash = [...name.normalize()].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521,
    0,
  );
  return {
    face: FACES[hash % FACES.length] ?? 'tin',
    colour: COLOURS[Math.floor(hash / FACES.length) % COLOURS.length] ?? 'blue',
  };
}

/** Throws a `UserError` that says what is wrong and what is allowed. Other keys are notes. */
export function readRobot(value: unknown): Robot {
  const fields = isObject(value) ? value : {};
  for (const [key, expected] of Object.entries(HEADER)) {
    const allowed = message('verbatim', { text: quoted(expected) });
    if (tidied(fields[key]) !== expected) refuseValue(key, fields[key], allowed);
  }
  const name =
    (typeof fields.name === 'string' && readName(fields.name, '')) ||
    refuseValue('name', fields.name, message('robotFile.name', { most: LIMITS.name }));
  const look = { ...lookFor(name), ...partsOf(fields.look ?? {}, LOOKS) };
  return { name, look, rules: readRules(fields.rules) };
}

/** What is saved, in a file and in a note alike. */
export function toStored({
  name,
  look,
  rules,
}: Record<keyof Robot, unknown>): Record<string, unknown> {
  return { ...HEADER, name, look, rules };
}
