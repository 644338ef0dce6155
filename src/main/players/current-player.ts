import { UNNAMED } from '../../shared/names';
import type { Person } from '../game/round';
import { FIRST_SESSION, type Session } from '../game/session';
import { freshId } from '../platform/entropy';
import { idOf } from '../pupils/guest-id';
import type { Room } from '../room/room';
import { idFor } from '../store/record';

/** Whoever is at this computer, and the ids under which what they do is stored. */
export class CurrentPlayer {
  /** Only the session's runner sets it. */
  session: Session = FIRST_SESSION;
  /** New at each start. A stored id would be shared by every computer cloned from this one. */
  readonly launchId = freshId();

  constructor(private readonly room: Pick<Room, 'storesNames'>) {}

  /** The player, and the friend whom they play. */
  get people(): Person[] {
    const { screen, player, playing } = this.session;
    const { friend } = (playing?.state as { match?: { friend?: Person } } | undefined)?.match ?? {};
    return screen === 'welcome' ? [] : [player, ...(friend ? [friend] : [])];
  }

  /** Whose rounds the player's are. */
  get pupilId(): string {
    return this.idOf(this.session.player);
  }

  /** Everyone who gives no name is "Player", but they must not share what they make. */
  get ownerId(): string {
    const { player, visitId } = this.session;
    return player.name === UNNAMED.player ? idFor(this.launchId, `${visitId}`) : this.pupilId;
  }

  /** With names off, each turn at the computer is a pupil of its own. */
  idOf(person: Person): string {
    if (this.room.storesNames) return idOf(person);
    return idFor(this.launchId, `${this.session.visitId}`, person.name);
  }
}
