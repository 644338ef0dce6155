import * as v from 'valibot';
import { digestOf } from '../platform/entropy';
import { compareText } from '../platform/order';
import { shortText } from '../../shared/schemas';
import { type Kind, KINDS, type Owner, rulesOf, type ValueOf } from './kinds';
import { count, id } from './values';

type OwnersOf<K extends Kind> = Partial<Record<Owner, string>> &
  Record<(typeof KINDS)[K]['deletedWith'][number], string>;

/** A record before it has a revision. A null value removes it. */
export type Draft<K extends Kind = Kind> = {
  [Each in K]: { kind: Each; id: string; value: ValueOf<Each> | null } & OwnersOf<Each>;
}[K];

export type StoredRecord<K extends Kind = Kind> = Draft<K> & { rev: number; signature?: string };

/** A record that has not been removed. */
export type Present<K extends Kind> = StoredRecord<K> & { value: ValueOf<K> };

/** Leaves room to count on from any revision that is accepted. */
export const MAX_REVISION = 2 ** 50;

const ENVELOPE = v.object({
  kind: shortText,
  id,
  rev: v.pipe(count, v.maxValue(MAX_REVISION)),
  pupil: v.optional(id),
  lesson: v.optional(id),
  value: v.unknown(),
  signature: v.optional(shortText),
});

/** Checks a record that comes from outside. It is not copied, so its signature still fits. */
export function isRecord(json: unknown): json is StoredRecord {
  if (!v.is(ENVELOPE, json) || !Object.hasOwn(KINDS, json.kind)) return false;
  const { schema, deletedWith, permanent } = rulesOf(json.kind as Kind);
  if (deletedWith.some((owner) => json[owner] === undefined)) return false;
  return json.value === null ? !permanent && json.kind !== 'side' : v.is(schema, json.value);
}

/** All that a record says, as the text that is compared and signed. */
export function textOf({ kind, id, rev, pupil, lesson, value }: StoredRecord): string {
  return JSON.stringify([kind, id, rev, pupil, lesson, value]);
}

/** The one merge rule. Of two records with one kind and id, every computer keeps the same. */
export function supersedes(arriving: StoredRecord, held: StoredRecord): boolean {
  if (rulesOf(held.kind).permanent) return false;
  if (arriving.rev !== held.rev) return arriving.rev > held.rev;
  const [arrivingText, heldText] = [textOf(arriving), textOf(held)];
  // The record that says more wins a tie, and then the one with capitals.
  return (heldText.length - arrivingText.length || compareText(arrivingText, heldText)) < 0;
}

/** The match that a round or a side is part of. */
export function matchIdOf(record: Draft): string | undefined {
  return record.kind === 'round' || record.kind === 'side' ? record.value?.match : undefined;
}

/** The id of a record of which there is one for each combination, such as a match and a pupil. */
export const idFor = (...parts: string[]): string => digestOf(parts.join(' '));
