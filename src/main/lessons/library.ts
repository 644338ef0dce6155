import { compareText } from '../platform/order';
import type { Records } from '../pupils/directory';
import type { ValueOf } from '../store/kinds';

export type Facts = ValueOf<'lesson'>;

export interface Lesson {
  id: string;
  facts: Facts;
}

export const dayOfLesson = (id: string): string | undefined => /^\d{4}-\d\d-\d\d/.exec(id)?.[0];

/** Whether a teacher has set the class a mystery, and not yet given the answer. */
export const keepsMystery = ({ started, opponent, revealed }: Facts): boolean =>
  started !== undefined && opponent === 'mystery' && !revealed;

/** Its class has the name that it has today. A day with no started lesson may have no facts. */
export function lessonById({ store }: Records, id: string): Lesson {
  const facts = store.get('lesson', id)?.value ?? {};
  const schoolClass = facts.classId === undefined ? undefined : store.get('class', facts.classId);
  return { id, facts: schoolClass ? { ...facts, className: schoolClass.value.name } : facts };
}

/** Oldest first. */
export function lessonsOfClass(records: Records, classId: string): Lesson[] {
  return listLessons(records).lessons.filter(({ facts }) => facts.classId === classId);
}

/** Today's name, or for a class that no longer exists the last that its lessons knew. */
export function nameOfClass(records: Records, id: string): string {
  const name = records.store.get('class', id)?.value.name;
  return name ?? lessonsOfClass(records, id).at(-1)?.facts.className ?? '';
}

/** Oldest first: so many of the latest with the rest of their days, or with no count all. */
export function listLessons(
  records: Records,
  { count = Infinity, including = [] as string[] } = {},
): { lessons: Lesson[]; hasOlder: boolean } {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const dayOf = (id: string): string => dayOfLesson(id) ?? id;
  const ids = [...new Set([...records.store.lessonIds(), ...including])];
  const days = new Set([...ids.sort(compareText).slice(-count), ...including].map(dayOf));
  const lessons = ids
    .filter((id) => days.has(dayOf(id)))
    .map((id) => lessonById(records, id))
    .sort(
      (a, b) =>
        compare(dayOf(a.id), dayOf(b.id)) ||
        (a.facts.started ?? 0) - (b.facts.started ?? 0) ||
        compare(a.id, b.id),
    );
  return { lessons, hasOlder: lessons.length < ids.length };
}
