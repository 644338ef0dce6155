import { UNNAMED } from '../../shared/names';
import type { Person, PlayedRound } from '../game/round';
import type { SessionRound } from '../game/session';
import { digestOf, freshId } from '../platform/entropy';
import { offsetAt } from '../platform/local-time';
import { typedPupilId } from '../notes/pupil-id';
import type { StoredRound } from './format';
import type { Storage } from './storage';

/** Somebody at this computer, during one visit. */
export interface Visit {
  visitId: number;
  player: Person;
}

export const KNOCKOUT_VISIT = -1;

export type RoundToStore = PlayedRound &
  Pick<SessionRound, 'game' | 'matchRound'> & {
    /** A turn of the session, or an id that outlasts this launch. */
    match: number | string;
  };

/** Stores rounds. It gives them, their matches and their pupils the identities that they keep wherever they are copied. */
export class Recorder {
  /** New at each start. A stored id would be shared by every computer cloned from this one. */
  readonly #launchId = freshId();
  /** A match stays in the lesson in which it began. */
  #lastMatch?: { id: string; lesson: string };

  constructor(
    private readonly storage: Storage,
    private readonly storesNames: () => boolean,
    private readonly seed?: number,
  ) {}

  pupilOf({ visitId, player }: Visit): string {
    // A knockout's entrants keep their ids, which it makes for them when names are off.
    if (visitId === KNOCKOUT_VISIT && player.pupil) return player.pupil;
    if (!this.storesNames()) return digestOf(`${this.#launchId} ${visitId} ${player.name}`);
    return player.pupil ?? typedPupilId(player.name);
  }

  /** Everyone who gives no name is "Player", but they must not share what they make. */
  ownerOf(visit: Visit): string {
    const unnamed = visit.player.name === UNNAMED.player;
    return unnamed ? digestOf(`${this.#launchId} ${visit.visitId}`) : this.pupilOf(visit);
  }

  record(round: RoundToStore, visit: Visit): void {
    const { store, notes, current } = this.storage;
    const id = this.#matchIdOf(round);
    const last = this.#lastMatch;
    const goesOn = last?.id === id && !notes.erasures.room.erasesLesson(last.lesson);
    this.#lastMatch = goesOn ? last : { id, lesson: current.id };
    store.append(this.#lastMatch.lesson, this.#toStored(round, visit));
  }

  #matchIdOf({ match }: Pick<RoundToStore, 'match'>): string {
    // The letter keeps a spreadsheet from reading it as a number.
    return typeof match === 'string' ? `m${match}` : `m${this.#launchId}-${match}`;
  }

  #toStored(round: RoundToStore, visit: Visit): StoredRound {
    const erasures = this.storage.notes.erasures.room;
    const { game, against, friend, hands, outcome, seal, mystery, matchRound } = round;
    const names = this.storesNames();
    const pupil = this.pupilOf(visit);
    const friendPupil = friend && this.pupilOf({ ...visit, player: friend });
    const now = Date.now();
    return {
      time: new Date(now).toISOString(),
      player: names ? visit.player.name : '',
      game,
      opponent: against,
      friend: names ? friend?.name : undefined,
      match: this.#matchIdOf(round),
      matchRounds: round.matchRounds,
      firstTo: round.firstTo,
      // The id of a typed name follows from the name.
      pupil: names ? visit.player.pupil : pupil,
      friendPupil: names ? friend?.pupil : friendPupil,
      generation: erasures.generationOf(pupil),
      friendGeneration: friendPupil === undefined ? undefined : erasures.generationOf(friendPupil),
      rule: mystery,
      seed: this.seed,
      offset: offsetAt(now),
      playerShape: hands.player,
      opponentShape: hands.opponent,
      outcome,
      seeded: this.seed !== undefined,
      matchRound,
      proof: seal?.proof,
    };
  }
}
