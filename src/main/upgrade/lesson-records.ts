import * as v from 'valibot';
import { fold } from '../../shared/folding';
import { compareText } from '../platform/order';
import type { ValueOf } from '../store/kinds';
import { idFor, type StoredRecord } from '../store/record';
import type { Store } from '../store/store';
import { LESSON } from '../store/values';
import { MAX_UPGRADED_REVISION } from './detect';
import type { LessonFile } from './lesson-file';
import type { FactLine } from './lesson-format';
import type { Notes } from './note-files';
import { revisionOf } from './revisions';
import type { Origin } from './source';

/** Version 1 numbered no lines. Its later lines win, and those of version 2 win over them all. */
const FIRST_NUMBERED_RANK = 1_000;

const rankOf = ({ rev }: FactLine, place: number): number =>
  rev === undefined ? Math.min(place, FIRST_NUMBERED_RANK - 1) : rev * FIRST_NUMBERED_RANK;

/** The first lessons knew their class only by name. That is settled now, before it can be renamed. */
function withClassId(facts: ValueOf<'lesson'>, notes: Notes): ValueOf<'lesson'> {
  if (facts.classId !== undefined || !facts.className) return facts;
  const name = fold(facts.className);
  const listed = [...notes.of('class')].find(({ value }) => value && fold(value.name) === name);
  return { ...facts, classId: listed?.id ?? idFor('class', name) };
}

/** What the files of one lesson say about it, together with what earlier files have said. */
export function lessonRecords(
  store: Store,
  lesson: string,
  files: readonly LessonFile[],
  origin: Origin,
  notes: Notes,
): StoredRecord[] {
  const lines = files
    .flatMap(({ facts }) =>
      facts.map((line, place) => ({ line, rev: revisionOf(0, rankOf(line, place)) })),
    )
    .sort((a, b) => a.rev - b.rev || compareText(JSON.stringify(a.line), JSON.stringify(b.line)));
  // A teacher's lines count from 1. A rule on any other line is one that the computer picked.
  const [declared, picked] = [
    lines.filter(({ line }) => line.rev || !line.mystery),
    lines.findLast(({ line }) => !line.rev && line.mystery),
  ];

  const records: StoredRecord[] = [];
  const ids = { id: lesson, lesson };
  if (picked?.line.mystery && origin === 'own')
    records.push({ kind: 'dayRule', ...ids, rev: picked.rev, value: picked.line.mystery });
  if (declared.length === 0) return records;

  const held = store.get('lesson', lesson);
  const all = [...declared, ...(held ? [{ line: held.value, rev: held.rev }] : [])];
  const rev = all.reduce((highest, each) => Math.max(highest, each.rev), 0);
  // What the teacher has written since the upgrade is the whole truth.
  if (rev > MAX_UPGRADED_REVISION) return records;
  const facts = all
    .sort((a, b) => a.rev - b.rev)
    .reduce((merged, { line }) => Object.assign(merged, line), {});
  const value = withClassId(v.parse(LESSON, facts), notes);
  return [...records, { kind: 'lesson', ...ids, rev, value }];
}
