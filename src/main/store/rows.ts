import type { Kind } from './kinds';
import type { StoredRecord } from './record';

/** A row of the table `records`. */
export interface Row {
  n: number;
  kind: Kind;
  id: string;
  rev: number;
  pupil: string | null;
  lesson: string | null;
  value: string | null;
  signature: string | null;
  own: number;
}

export const RECORD_COLUMNS = 'kind, id, rev, pupil, lesson, value, signature';
type Text = string | null;
export type RecordColumns = [Kind, string, number, Text, Text, Text, Text];

export function recordIn({ kind, id, rev, pupil, lesson, value, signature }: Row): StoredRecord {
  return toRecord([kind, id, rev, pupil, lesson, value, signature]);
}

export function toRecord([
  kind,
  id,
  rev,
  pupil,
  lesson,
  value,
  signature,
]: RecordColumns): StoredRecord {
  return {
    kind,
    id,
    rev,
    pupil: pupil ?? undefined,
    lesson: lesson ?? undefined,
    value: value === null ? null : JSON.parse(value),
    signature: signature ?? undefined,
  } as StoredRecord;
}
