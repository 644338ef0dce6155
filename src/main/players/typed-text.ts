import { message, type Translator } from '../../shared/i18n';
import type { Matches } from '../analysis/matches';
import type { Pupil } from '../analysis/record';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { Records } from '../pupils/directory';
import type { Room } from '../room/room';

/** In a kiosk or a room, text that one pupil typed reaches others only once the teacher allows it. */
export class TypedText {
  constructor(
    private readonly records: Records,
    private readonly lock: Pick<TeacherLock, 'kiosk'>,
    private readonly room: Pick<Room, 'role'>,
  ) {}

  get needsAllowing(): boolean {
    return this.lock.kiosk || this.room.role !== 'none';
  }

  isHidden(pupil: Pupil): boolean {
    return this.needsAllowing && this.records.pupils.directory.awaitsTeacher(pupil);
  }

  allowNames(pupils: readonly string[]): void {
    this.records.store.write(
      ...pupils.map((id) => ({ kind: 'allowedName', id, pupil: id, value: {} }) as const),
    );
  }

  /** Each hidden name becomes a number, in the order of first playing. `viewer` keeps theirs. */
  withNamesHidden(matches: Matches, translator: Translator, viewer?: string): Matches {
    if (!this.needsAllowing) return matches;
    const { directory } = this.records.pupils;
    const standIns = new Map<string, Pupil>();
    function shown(pupil: Pupil): Pupil {
      const { id } = pupil;
      if (!standIns.has(id) && id !== viewer && directory.awaitsTeacher(pupil)) {
        const name = translator.text(message('room.names.hidden', { number: standIns.size + 1 }));
        standIns.set(id, { id, name });
      }
      return standIns.get(id) ?? pupil;
    }
    return matches.map((match) => ({
      ...match,
      pupil: shown(match.pupil),
      friend: match.friend && shown(match.friend),
    }));
  }
}
