// The two groups that a teacher compares in a lesson.
import type { Group } from '../../shared/results';
import type { Records } from '../pupils/directory';
import { idFor } from '../store/record';

/** By pupil. */
export function groupsIn({ store, pupils }: Records, lesson: string): Map<string, Group> {
  const groups = store.ofLesson('group', lesson);
  return new Map(groups.map(({ pupil, value }) => [pupils.directory.resolve(pupil), value.group]));
}

export function setGroups(records: Records, lesson: string, groups: Record<string, Group>): void {
  const before = new Map(
    records.store.ofLesson('group', lesson).map(({ pupil, value }) => [pupil, value.group]),
  );
  const changed = [...new Set([...before.keys(), ...Object.keys(groups)])].filter(
    (pupil) => before.get(pupil) !== groups[pupil],
  );
  records.store.write(
    ...changed.map((pupil) => {
      const group = groups[pupil];
      const value = group ? { group } : null;
      return { kind: 'group', id: idFor(lesson, pupil), pupil, lesson, value } as const;
    }),
  );
}
