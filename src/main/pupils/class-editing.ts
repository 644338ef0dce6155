// Saving the rows of a class as the teacher edited them. A row keeps its pupil's id.
import type { ClassEdit, EditedPupil, ListedPupil } from '../../shared/contract/class-lists';
import { LIMITS } from '../../shared/domain';
import { fold } from '../../shared/folding';
import { message } from '../../shared/i18n';
import { readName } from '../../shared/names';
import { numberNamesakes } from '../../shared/similar-names';
import type { Notes } from '../notes/notes';
import { freshId } from '../platform/entropy';
import { refuse } from '../platform/errors';
import { type ClassList, classesIn, saveClassList } from './classes';
import { mergePupils } from './merges';

function checkedName({ name }: EditedPupil): string {
  // The number that tells namesakes apart may take a name past the limit.
  const unnumbered = readName(name.replace(/ \d{1,3}$/, ''), '');
  if (unnumbered === undefined) refuse(message('classList.longName', { name, limit: LIMITS.name }));
  return unnumbered
    ? name.replace(/[\s\p{Cc}]+/gu, ' ').trim()
    : refuse(message('classList.emptyName'));
}

function listOf(id: string, name: string, pupils: ListedPupil[]): ClassList {
  if (pupils.length > LIMITS.classSize)
    refuse(message('classList.tooLong', { limit: LIMITS.classSize }));
  const names = numberNamesakes(pupils.map((pupil) => pupil.name));
  return { id, name, pupils: pupils.map(({ id }, index) => ({ id, name: names[index] ?? '' })) };
}

/** Everything is checked before anything is written. */
export function saveClassEdit(notes: Notes, edit: ClassEdit): ClassList {
  const classes = classesIn(notes);
  const before = classes.find(({ id }) => id === edit.id);
  const name = edit.name.trim();
  // Two computers can each have made a 7B, and either must still be editable.
  const isNewName = !before || fold(before.name) !== fold(name);
  if (isNewName && classes.some((other) => fold(other.name) === fold(name)))
    refuse(message('classList.nameTaken', { name }));

  // A child who was deleted while the editor was open must not be written down again.
  const remaining = edit.pupils.filter(({ id }) => !notes.erasures.here.erasesPupil(id));
  const rows = remaining.map((row) => ({
    ...row,
    id: row.id ?? freshId(),
    name: checkedName(row),
  }));
  const people = rows.map(({ id, typedId }) => typedId ?? id);
  const twice = rows.find((_, index) => people.indexOf(people[index] ?? '') !== index);
  if (twice) refuse(message('classList.linkedTwice', { name: twice.name }));

  const targets = [...new Set(rows.flatMap(({ moveTo }) => moveTo ?? []))].map((id) => {
    const target =
      classes.find((other) => other.id === id && other !== before) ??
      refuse(message('classList.classGone'));
    const arrivals = rows.filter(({ moveTo }) => moveTo === id);
    const others = target.pupils.filter((pupil) => !arrivals.some((row) => row.id === pupil.id));
    return listOf(id, target.name, [...others, ...arrivals]);
  });
  const seen = new Set([...edit.removed, ...rows.map(({ id }) => id)]);
  const addedMeanwhile = before?.pupils.filter(({ id }) => !seen.has(id)) ?? [];
  const list = listOf(edit.id ?? freshId(), name, [
    ...rows.filter(({ moveTo }) => !moveTo),
    ...addedMeanwhile,
  ]);

  // The new class first: if this is cut short, a pupil who moves is on two lists and not on none.
  for (const changed of [...targets, list]) saveClassList(notes, changed);
  for (const { id, typedId } of rows) if (typedId) mergePupils(notes, typedId, id);
  return list;
}
