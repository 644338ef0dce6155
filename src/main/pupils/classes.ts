import * as v from 'valibot';
import { LIMITS } from '../../shared/domain';
import { fold } from '../../shared/folding';
import { freshId } from '../platform/entropy';
import type { Notes } from '../notes/notes';

const short = v.pipe(v.string(), v.maxLength(1_000));
const CLASS = v.object({
  name: short,
  pupils: v.pipe(v.array(v.object({ id: short, name: short })), v.maxLength(LIMITS.classSize)),
});

export type ClassList = v.InferOutput<typeof CLASS> & { id: string };

export function parseClass(value: unknown): Omit<ClassList, 'id'> | undefined {
  const { success, output } = v.safeParse(CLASS, value);
  return success ? output : undefined;
}

export function classesIn(notes: Notes): ClassList[] {
  return notes.all('class').flatMap(({ id, value }) => {
    const list = parseClass(value);
    const pupils = list?.pupils.filter((pupil) => !notes.erasures.erasesPupil(pupil.id));
    return list && pupils ? { id, name: list.name, pupils } : [];
  });
}

/** Saving under a name that is taken updates that class, and its pupils stay who they were. */
export function saveClass(notes: Notes, name: string, names: readonly string[], id?: string): void {
  const before = classesIn(notes).find((list) =>
    id ? list.id === id : fold(list.name) === fold(name),
  );
  const known = new Map(before?.pupils.map((pupil) => [fold(pupil.name), pupil.id]));
  const pupils = names.map((name) => ({ id: known.get(fold(name)) ?? freshId(), name }));
  notes.put('class', before?.id ?? freshId(), { name, pupils });
}
