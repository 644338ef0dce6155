import { type GameId, type Side, SIDES } from '../../shared/domain';
import type { Person, PlayedRound } from '../game/round';
import type { CurrentLesson } from '../lessons/current';
import { freshId } from '../platform/entropy';
import { offsetAt } from '../platform/local-time';
import { guestRecordFor } from '../pupils/profiles';
import type { Room } from '../room/room';
import { type Draft, idFor } from '../store/record';
import type { Store } from '../store/store';

export interface RoundToStore extends PlayedRound {
  game: GameId;
  match: string;
  matchRound: number;
}

/** Somebody in a match, and the id that it is stored under. */
export type Seated = Person & { id: string };

export interface RecorderDependencies {
  store: Store;
  room: Pick<Room, 'storesNames'>;
  current: CurrentLesson;
  computerName: string;
  seed?: number;
}

/** Stores each round, with the sides of its match. */
export class Recorder {
  #lastMatch?: { id: string; lesson: string };

  constructor(private readonly deps: RecorderDependencies) {}

  record(round: RoundToStore, seated: Partial<Record<Side, Seated>>): void {
    const { store, current, seed } = this.deps;
    const { match, hands } = round;
    const last = this.#lastMatch;
    // A match stays in the lesson in which it began, unless that has been deleted.
    const goesOn = last?.id === match && store.ofMatch('side', last.lesson, match).length > 0;
    const lesson = goesOn ? last.lesson : current.id;
    this.#lastMatch = { id: match, lesson };

    const now = Date.now();
    const hasSides = store.ofMatch('side', lesson, match).length > 0;
    store.write(...(hasSides ? [] : this.#sides(match, lesson, seated)), {
      kind: 'round',
      // Not its place in the match: two computers that can't see each other may both play that.
      id: freshId(),
      lesson,
      value: {
        match,
        matchRound: round.matchRound,
        time: new Date(now).toISOString(),
        offset: offsetAt(now),
        game: round.game,
        opponent: round.against,
        rules: round.rules,
        playerShape: hands.player,
        opponentShape: hands.opponent,
        matchRounds: round.matchRounds,
        firstTo: round.firstTo,
        rule: round.mystery,
        rung: round.rung,
        seeded: seed !== undefined,
        seed,
        proof: round.seal?.proof,
      },
    });
  }

  #sides(match: string, lesson: string, seated: Partial<Record<Side, Seated>>): Draft[] {
    const { store, room, computerName: computer } = this.deps;
    return SIDES.flatMap((seat): Draft[] => {
      const person = seated[seat];
      if (!person) return [];
      const name = room.storesNames ? person.name : '';
      const playsThemself = seat === 'opponent' && person.id === seated.player?.id;
      const id = idFor(match, person.id, ...(playsThemself ? ['again'] : []));
      return [
        ...(name !== '' && !person.pupil ? guestRecordFor(store, name) : []),
        { kind: 'side', id, pupil: person.id, lesson, value: { match, seat, name, computer } },
      ];
    });
  }
}
