import type { Person } from '../game/round';
import type { Session } from '../game/session';
import type { Notes } from '../notes/notes';
import { idOf } from './players';

/** The player at this computer and the friend whom they play, as they were when they sat down. */
export class Seats {
  #seated: { person: Person; generation?: number }[] = [];

  constructor(private readonly app: { readonly session: Session; readonly notes: Notes }) {}

  get people(): Person[] {
    return this.#seated.map(({ person }) => person);
  }

  get holdErasedPupil(): boolean {
    const erasures = this.app.notes.erasures.here;
    return this.#seated.some(({ person, generation }) =>
      erasures.erasesPupil(idOf(person), generation),
    );
  }

  /** Call after each change of the session. */
  note(): void {
    const { session, notes } = this.app;
    const { friend } =
      (session.playing?.state as { match?: { friend?: Person } } | undefined)?.match ?? {};
    const people =
      session.screen === 'welcome' ? [] : [session.player, ...(friend ? [friend] : [])];
    this.#seated = people.map(
      (person) =>
        this.#seated.find((seat) => seat.person === person) ?? {
          person,
          generation: notes.erasures.room.generationOf(idOf(person)),
        },
    );
  }
}
