import { sidesOf } from '../analysis/matches';
import type { MatchRecord, Pupil } from '../analysis/record';
import type { Notes } from '../notes/notes';
import { PupilDirectory } from '../pupils/directory';
import { sideIdOf } from './identity';

/** What the teacher has put right since the rounds were stored: names, merges and moved matches. */
export class Corrections {
  readonly directory: PupilDirectory;
  readonly #moves: Map<string, string | null>;

  constructor(notes: Notes) {
    this.directory = new PupilDirectory(notes);
    const moves = notes.latest('move').flatMap((note) => notes.unlessErased(note) ?? []);
    this.#moves = new Map(moves.map(({ id, value }) => [id, value.to]));
    for (const { value } of moves)
      if (value.to) this.directory.meet({ id: value.to, name: value.name ?? '' });
  }

  /** The pupil that this side of a match was moved to, or null if the match was left out. */
  moveOf(matchId: string, playedAs: Pupil): string | null | undefined {
    return this.#moves.size > 0 ? this.#moves.get(sideIdOf(matchId, playedAs.id)) : undefined;
  }

  /** Whose this side of a match is now. */
  pupilOf(matchId: string, playedAs: Pupil): Pupil {
    const id = this.moveOf(matchId, playedAs);
    return this.directory.meet(id ? { id, name: '' } : playedAs);
  }

  isLeftOut(match: MatchRecord): boolean {
    return sidesOf(match).some((side) => this.moveOf(match.id, side) === null);
  }

  /** The matches that count, each with its pupils as they are known now. */
  apply(matches: readonly MatchRecord[]): MatchRecord[] {
    return matches
      .filter((match) => !this.isLeftOut(match))
      .map((match) => ({
        ...match,
        pupil: this.pupilOf(match.id, match.pupil),
        friend: match.friend && this.pupilOf(match.id, match.friend),
      }));
  }
}
