import type { KnownPlayer } from '../../shared/known-player';
import type { ValueOf } from '../notes/kinds';
import type { Notes } from '../notes/notes';

export type ClassList = ValueOf<'class'> & { id: string };

export function classById(notes: Notes, id?: string): ClassList | undefined {
  const list = id === undefined ? undefined : notes.get('class', id);
  return list && id ? { id, ...list } : undefined;
}

export function classesIn(notes: Notes): ClassList[] {
  return notes.latest('class').flatMap(({ id }) => classById(notes, id) ?? []);
}

/** Unlike `classesIn`, it doesn't look for erased pupils, which takes a hash for each and every erasure. */
export function classNamesIn(notes: Notes): { id: string; name: string }[] {
  return notes.latest('class').map(({ id, value }) => ({ id, name: value.name }));
}

/** The pupils of every class who fit, each once. */
export function findListed(
  notes: Notes,
  fits: (pupil: ClassList['pupils'][number]) => boolean,
): KnownPlayer[] {
  // Sifting out erased pupils is the slow part, so it comes last.
  const classes = notes.latest('class').filter(({ value }) => value.pupils.some(fits));
  const found = classes.flatMap(({ id }) => {
    const list = classById(notes, id);
    return (
      list?.pupils
        .filter(fits)
        .map(({ id: pupil, name }) => ({ pupil, name, className: list.name })) ?? []
    );
  });
  return [...new Map(found.map((player) => [player.pupil, player])).values()];
}

export function saveClassList(notes: Notes, { id, name, pupils }: ClassList): void {
  notes.save('class', id, { name, pupils: pupils.map(({ id, name }) => ({ id, name })) });
}
