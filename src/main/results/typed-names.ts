// In the kiosk, a name that one pupil typed is shown to others only once the teacher allows it.
import { message } from '../../shared/i18n';
import { UNNAMED } from '../../shared/names';
import type { Matches } from '../analysis/matches';
import type { Pupil } from '../analysis/record';
import type { Notes } from '../notes/notes';
import type { ResultsContext } from './context';

/** Gives the test for a name that is on no class list, and that the teacher has not allowed. */
export function awaitsTeacher(notes: Notes): (pupil: Pupil) => boolean {
  const lists = notes.latest('class');
  const listed = new Set(lists.flatMap(({ value }) => value.pupils.map(({ id }) => id)));
  const harmless: string[] = ['', ...Object.values(UNNAMED)];
  return ({ id, name }) =>
    !harmless.includes(name) && !listed.has(id) && !notes.get('allowedName', id);
}

export function allowName(notes: Notes, pupil: string): void {
  notes.save('allowedName', pupil, {}, pupil);
}

/** Each such name becomes a number, in the order of first playing. `viewer` keeps theirs. */
export function withoutTypedNames(
  { notes, translator }: ResultsContext,
  matches: Matches,
  viewer?: string,
): Matches {
  const isWaiting = awaitsTeacher(notes);
  const shown = new Map<string, Pupil>();
  let hidden = 0;
  function show(pupil: Pupil): Pupil {
    const { id } = pupil;
    if (!shown.has(id) && id !== viewer && isWaiting(pupil)) {
      hidden += 1;
      shown.set(id, {
        id,
        name: translator.text(message('room.names.hidden', { number: hidden })),
      });
    }
    return shown.get(id) ?? pupil;
  }
  return matches.map((match) => ({
    ...match,
    pupil: show(match.pupil),
    friend: match.friend && show(match.friend),
  }));
}
