import { type BugId, BUGS } from '../../shared/bug-hunt';
import type { Session } from '../game/session';
import type { Notes } from '../notes/notes';
import { freshId } from '../platform/entropy';
import { Merges } from '../pupils/merges';
import type { Players } from './players';

interface Surroundings {
  readonly notes: Notes;
  readonly ownerId: string;
  readonly session: Session;
  readonly players: Players;
}

export function bugsCaughtBy(notes: Notes, pupil: string): BugId[] {
  const ids = new Merges(notes).idsOf(pupil);
  const theirs = notes
    .latest('bug')
    .filter((note) => note.owner && ids.includes(note.owner) && notes.unlessErased(note));
  return BUGS.filter((bug) => theirs.some(({ value }) => value.bug === bug));
}

/** The bugs that the current player has caught. Like stars, they follow a pupil round the room. */
export class CaughtBugs {
  constructor(private readonly app: Surroundings) {}

  get caught(): BugId[] {
    return bugsCaughtBy(this.app.notes, this.app.ownerId);
  }

  /** A note for each, so that two computers never overwrite each other's. */
  add(bug: BugId): void {
    if (this.caught.includes(bug)) return;
    const { notes, ownerId, session, players } = this.app;
    notes.save('bug', freshId(), { bug }, ownerId);
    // A pupil who typed their name may play no round, and the teacher must still be able to delete them.
    if (!session.player.pupil) players.remember(session.player, { name: session.player.name });
  }
}
