import * as v from 'valibot';
import { message } from '../../shared/i18n';
import { digestOf } from '../platform/entropy';
import { refuse } from '../platform/errors';
import { parseJson } from '../platform/json';
import { compareText } from '../platform/order';
import { between, shortText } from '../../shared/schemas';
import { decodeText, readSmallFile } from '../platform/text-file';
import { generation, type Kind, KINDS, type ValueOf } from './kinds';

export const MOST_NOTE_BYTES = 64_000;
export const MOST_REV = 1_000_000_000;

const HEADER = { format: 'roshambo-note', version: 1 } as const;

const ENVELOPE = v.object({
  format: v.literal(HEADER.format),
  version: v.number(),
  kind: v.string(),
  id: shortText,
  rev: between(0, Number.MAX_SAFE_INTEGER),
  value: v.unknown(),
  owner: v.optional(shortText),
  generation: v.optional(generation),
  computer: v.optional(shortText),
  check: v.optional(v.string()),
});

interface NoteOf<K extends Kind> {
  kind: K;
  id: string;
  rev: number;
  /** Null once it is deleted. */
  value: ValueOf<K> | null;
  /** The pupil whose erasure takes it away, and how often they had been erased before. */
  owner?: string;
  generation?: number;
  /** On a copy in the class folder: the name of the computer that holds it. */
  computer?: string;
  /** Whether it has a checksum, as every note has that is saved now. */
  checked?: boolean;
}

/** A small record in a file of its own. A higher `rev` of the same kind and id replaces it. */
export type Note<K extends Kind = Kind> = { [Each in K]: NoteOf<Each> }[K];

export const keyOf = ({ kind, id }: Note): string => `${kind} ${id}`;

export function toText({
  kind,
  id,
  rev,
  value,
  owner,
  generation,
  computer,
  checked,
}: Note): string {
  const fields = { ...HEADER, kind, id, rev, value, owner, generation, computer };
  return JSON.stringify({
    ...fields,
    check: checked ? digestOf(JSON.stringify(fields)) : undefined,
  });
}

/** The checksum is no secret. It only tells a note that the app saved from one that Notepad did. */
function isIntact({ check, ...fields }: Record<string, unknown>): boolean {
  return check === undefined || check === digestOf(JSON.stringify(fields));
}

/** Gives nothing for a note that only a later release knows. Throws for a file that is no note. */
export function readNote(path: string, origin: 'own' | 'pooled'): Note | undefined {
  return parseNote(decodeText(readSmallFile(path, MOST_NOTE_BYTES)), path, origin);
}

export function parseNote(text: string, path: string, origin: 'own' | 'pooled'): Note | undefined {
  const json = parseJson(text);
  const damaged = message('notes.damaged', { path });
  if (!v.is(ENVELOPE, json)) refuse(damaged);
  const { version, kind, id, rev, owner, generation, computer, check } = json;
  if (version > HEADER.version || !Object.hasOwn(KINDS, kind)) return undefined;

  const { schema, shared } = KINDS[kind as Kind];
  if (origin === 'pooled' && shared === 'never') return undefined;
  if (origin === 'pooled' && (rev > MOST_REV || !isIntact(json))) refuse(damaged);
  const value =
    json.value === null ? { success: true, output: null } : v.safeParse(schema, json.value);
  if (!value.success) refuse(damaged);
  return {
    kind,
    id,
    rev,
    value: value.output,
    owner,
    generation,
    computer,
    checked: !!check,
  } as Note;
}

/** Of two notes of one kind and id, the one that counts. Every computer picks the same. */
export function outranks(a: Note, b: Note): boolean {
  const order =
    Number(!!a.checked) - Number(!!b.checked) ||
    a.rev - b.rev ||
    compareText(JSON.stringify(a.value), JSON.stringify(b.value));
  return order > 0;
}

export function latestOf<Some extends Note>(notes: Iterable<Some>): Map<string, Some> {
  const latest = new Map<string, Some>();
  for (const note of notes) {
    const known = latest.get(note.id);
    if (!known || outranks(note, known)) latest.set(note.id, note);
  }
  return latest;
}
