import { UNNAMED } from '../../shared/names';
import type { Person, PlayedRound } from '../game/round';
import type { SessionRound } from '../game/session';
import { freshId } from '../platform/entropy';
import { offsetAt } from '../platform/local-time';
import type { Erasures } from '../notes/erasures';
import type { StoredRound } from './format';
import { digestOf, typedPupilId } from './identity';

/** Somebody at this computer, during one visit. */
export interface Visit {
  visitId: number;
  player: Person;
}

export type RoundToStore = PlayedRound &
  Pick<SessionRound, 'game' | 'matchRound'> & {
    /** A turn of the session, or an id that outlasts this run of the app. */
    match: number | string;
  };

/** Gives rounds, matches and pupils the identities that they keep wherever they are copied. */
export class Recorder {
  /** New at each start. A stored id would be shared by every computer cloned from this one. */
  readonly #run = freshId();

  constructor(
    private readonly storesNames: () => boolean,
    private readonly seed?: number,
  ) {}

  pupilOf({ visitId, player }: Visit): string {
    if (!this.storesNames()) return digestOf(`${this.#run} ${visitId} ${player.name}`);
    return player.pupil ?? typedPupilId(player.name);
  }

  /** Everyone who gives no name is "Player", but they must not share what they make. */
  ownerOf(visit: Visit): string {
    const unnamed = visit.player.name === UNNAMED.player;
    return unnamed ? digestOf(`${this.#run} ${visit.visitId}`) : this.pupilOf(visit);
  }

  matchIdOf({ match }: Pick<RoundToStore, 'match'>): string {
    // The letter keeps a spreadsheet from reading it as a number.
    return typeof match === 'string' ? `m${match}` : `m${this.#run}-${match}`;
  }

  toStored(round: RoundToStore, visit: Visit, erasures: Erasures): StoredRound {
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
      match: this.matchIdOf(round),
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
