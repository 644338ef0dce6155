// Saving the rows of a class as the teacher edited them. A row keeps its pupil's id.
import type { ClassEdit, EditedPupil, ListedPupil } from '../../shared/contract/class-lists';
import { LIMITS } from '../../shared/domain';
import { fold } from '../../shared/folding';
import { type Message, message } from '../../shared/i18n';
import { readName } from '../../shared/names';
import { PLAYER_PICTURES, type PlayerPicture } from '../../shared/pictures';
import { numberNamesakes } from '../../shared/similar-names';
import { freshId } from '../platform/entropy';
import { refuse } from '../platform/errors';
import { type Draft, idFor } from '../store/record';
import type { Records } from './directory';
import { merging } from './merges';
import { picturesInClass } from './pictures';

type Row = EditedPupil & ListedPupil;

function checkedName({ name }: EditedPupil): string {
  // The number that tells namesakes apart may take a name past the limit.
  const unnumbered = readName(name.replace(/ \d{1,3}$/, ''), '');
  if (unnumbered === undefined) refuse(message('classList.longName', { name, limit: LIMITS.name }));
  return unnumbered
    ? name.replace(/[\s\p{Cc}]+/gu, ' ').trim()
    : refuse(message('classList.emptyName'));
}

function placeOf(classId: string, pupil: string, order?: number, picture?: PlayerPicture): Draft {
  const value = order === undefined ? null : { classId, order, picture };
  return { kind: 'place', id: idFor(classId, pupil), pupil, value };
}

/** The records that give a class these pupils, under these names. What is so already is left alone. */
function listing(records: Records, classId: string, pupils: readonly ListedPupil[]): Draft[] {
  const { store } = records;
  if (pupils.length > LIMITS.classSize)
    refuse(message('classList.tooLong', { limit: LIMITS.classSize }));
  const names = numberNamesakes(pupils.map(({ name }) => name));
  const orders = pupils.map(({ id }) => store.get('place', idFor(classId, id))?.value.order);
  const nextOrder = Math.max(-1, ...orders.map((order) => order ?? -1)) + 1;
  const taken = new Set(picturesInClass(records, classId).values());
  const free = PLAYER_PICTURES.filter((picture) => !taken.has(picture));
  return pupils.flatMap(({ id }, index): Draft[] => {
    const name = names[index] ?? '';
    const hasName = store.get('pupil', id)?.value.name === name;
    return [
      ...(hasName ? [] : [{ kind: 'pupil', id, pupil: id, value: { name } } as const]),
      ...(orders[index] === undefined
        ? [placeOf(classId, id, nextOrder + index, free.shift())]
        : []),
    ];
  });
}

/** Another teacher may have changed the class since the editor opened. What this one left alone stays theirs. */
function rowsToSave({ pupils }: Records, { id, opened, ...edit }: ClassEdit): Row[] {
  const now = pupils.directory.classById(id)?.pupils ?? [];
  const rows = edit.pupils.flatMap((row): Row[] => {
    const nameThen = opened?.pupils.find((pupil) => pupil.id === row.id)?.name;
    const nameNow = now.find((pupil) => pupil.id === row.id)?.name;
    if (nameThen !== undefined && nameNow === undefined) return [];
    const name = row.name === nameThen ? (nameNow ?? row.name) : checkedName(row);
    return [{ ...row, id: row.id ?? freshId(), name }];
  });
  const seen = new Set([...edit.removed, ...rows.map((row) => row.id)]);
  return [...rows, ...now.filter((pupil) => !seen.has(pupil.id))];
}

/** Everything is checked before anything is written, and only what changed is written. */
export function saveClassEdit(records: Records, edit: ClassEdit): Message {
  const { directory } = records.pupils;
  const before = directory.classById(edit.id);
  const id = edit.id ?? freshId();
  const name = before && edit.name === edit.opened?.name ? before.name : edit.name.trim();
  // Two computers can each have made a 7B, and either must still be editable.
  const isNewName = !before || fold(before.name) !== fold(name);
  if (isNewName && directory.classes.some((other) => fold(other.name) === fold(name)))
    refuse(message('classList.nameTaken', { name }));
  if (edit.opened && !before) refuse(message('classList.classGone'));

  const rows = rowsToSave(records, edit);
  const people = rows.map((row) => row.typedId ?? row.id);
  const twice = rows.find((_, index) => people.indexOf(people[index] ?? '') !== index);
  if (twice) refuse(message('classList.linkedTwice', { name: twice.name }));

  const staying = rows.filter(({ moveTo }) => !moveTo);
  const leaving = before?.pupils.filter((pupil) => !staying.some((row) => row.id === pupil.id));
  const arrivals = [...new Set(rows.flatMap(({ moveTo }) => moveTo ?? []))].flatMap((targetId) => {
    const target = targetId === id ? undefined : directory.classById(targetId);
    if (!target) refuse(message('classList.classGone'));
    const moving = rows.filter(({ moveTo }) => moveTo === targetId);
    const others = target.pupils.filter((pupil) => !moving.some((row) => row.id === pupil.id));
    return listing(records, targetId, [...others, ...moving]);
  });
  records.store.write(
    ...(before?.name === name ? [] : [{ kind: 'class', id, value: { name } } as const]),
    ...listing(records, id, staying),
    ...arrivals,
    ...(leaving ?? []).map((pupil) => placeOf(id, pupil.id)),
    ...rows.flatMap((row) => (row.typedId ? merging(directory, row.typedId, row.id) : [])),
  );
  const saved = records.pupils.directory.classById(id);
  return message('classList.saved', { name, pupils: saved?.pupils.length ?? 0 });
}
