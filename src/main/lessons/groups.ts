// The two groups that a teacher compares in a lesson.
import { createHash } from 'node:crypto';
import { type Message, message } from '../../shared/i18n';
import type { Group } from '../../shared/results';
import type { Records } from '../pupils/directory';
import { idFor } from '../store/record';
import { type Facts, type Lesson, lessonById } from './library';

/** A number that is as good as random, since a lesson's id is, and the same on every computer. */
const lotOf = (lesson: string, pupil: string): number =>
  createHash('sha256').update(`${lesson} ${pupil}`).digest().readUInt32BE();

const alternating = (number: number): Group => (number % 2 === 0 ? 'A' : 'B');

export function groupName(group: Group, { hasDiceGroups }: Facts = {}): Message {
  return hasDiceGroups ? message(`groups.random.${group}`) : message('results.group', { group });
}

/** With dice groups, somebody who wasn't listed gets one at random, with no wait for the teacher. */
export function groupOf(
  { store, pupils }: Records,
  { id, facts }: Lesson,
  pupil: string,
): Group | undefined {
  const ids = pupils.directory.idsOf(pupil);
  const [stored] = ids.flatMap((each) => store.get('group', idFor(id, each)) ?? []);
  if (stored) return stored.value.group ?? undefined;
  return facts.hasDiceGroups ? alternating(lotOf(id, ids[0] ?? pupil)) : undefined;
}

/** By pupil. */
export function groupsIn(records: Records, id: string): Map<string, Group> {
  const { store, pupils } = records;
  const lesson = lessonById(records, id);
  const sides = lesson.facts.hasDiceGroups ? store.ofLesson('side', id) : [];
  const members = [...store.ofLesson('group', id), ...sides].map(({ pupil }) =>
    pupils.directory.resolve(pupil),
  );
  return new Map(
    [...new Set(members)].flatMap((pupil) => {
      const group = groupOf(records, lesson, pupil);
      return group ? [[pupil, group]] : [];
    }),
  );
}

export function setGroups(records: Records, lesson: string, groups: Record<string, Group>): void {
  const before = groupsIn(records, lesson);
  const changed = [...new Set([...before.keys(), ...Object.keys(groups)])].filter(
    (pupil) => before.get(pupil) !== groups[pupil],
  );
  records.store.write(
    ...changed.map((pupil) => {
      const value = { group: groups[pupil] ?? null };
      return { kind: 'group', id: idFor(lesson, pupil), pupil, lesson, value } as const;
    }),
  );
}

/** At random, into halves that differ by one pupil at most. */
export function splitClass(records: Records, lesson: string, classId?: string): void {
  const { directory } = records.pupils;
  const listed = directory.classById(classId)?.pupils.map(({ id }) => directory.resolve(id)) ?? [];
  const shuffled = [...new Set(listed)].sort((a, b) => lotOf(lesson, a) - lotOf(lesson, b));
  setGroups(
    records,
    lesson,
    Object.fromEntries(shuffled.map((id, place) => [id, alternating(place)])),
  );
}
