import * as v from 'valibot';
import { between } from '../platform/schemas';
import { decodeText, readSmallFile } from '../platform/text-file';
import { compareText } from '../lessons/merge';

export const MOST_NOTE_BYTES = 64_000;

const NOTE = v.object({
  format: v.literal('roshambo-note'),
  version: v.literal(1),
  kind: v.string(),
  id: v.string(),
  rev: between(0, Number.MAX_SAFE_INTEGER),
  /** Null once it is removed. */
  value: v.unknown(),
  /** The pupil whose erasure takes it away, and how often they had been erased before. */
  owner: v.optional(v.string()),
  generation: v.optional(v.number()),
});

/** A small record in a file that never changes. A higher `rev` of it replaces it. */
export type Note = v.InferOutput<typeof NOTE>;

/** These stay on the computer where they were made, and are not believed from anywhere else. */
export const PRIVATE_KINDS = ['merge', 'groups', 'kept', 'knockout'];

/** Gives nothing for a file that is no note, or not yet a whole one. */
export function readNote(path: string): Note | undefined {
  try {
    return v.parse(NOTE, JSON.parse(decodeText(readSmallFile(path, MOST_NOTE_BYTES))));
  } catch {
    return undefined;
  }
}

export const nameOf = ({ kind, id }: Pick<Note, 'kind' | 'id'>): string => `${kind} ${id}`;

export function outranks(a: Note, b: Note): boolean {
  return (a.rev - b.rev || compareText(JSON.stringify(a.value), JSON.stringify(b.value))) > 0;
}

export function latestOf(notes: Iterable<Note>): Map<string, Note> {
  const latest = new Map<string, Note>();
  for (const note of notes) {
    const known = latest.get(nameOf(note));
    if (!known || outranks(note, known)) latest.set(nameOf(note), note);
  }
  return latest;
}
