import * as v from 'valibot';
import type { Deletions } from '../store/deletions';
import { idFor, type StoredRecord } from '../store/record';
import type { Store } from '../store/store';
import { ROUND } from '../store/values';
import type { Batches } from './batches';
import type { LessonFile } from './lesson-file';
import type { RoundLine } from './lesson-format';
import {
  earlierMatchOf,
  guestRecords,
  inOtherSeat,
  matchOf,
  sideIdIn,
  type SideRecord,
  sidesOf,
} from './sides';

export interface RoundDependencies {
  store: Store;
  batches: Batches;
  deletions: Deletions;
  /** Those that are only proposed. */
  proposed: Deletions;
  yieldPoint: () => Promise<void> | undefined;
}

type Hands = Pick<RoundLine, 'time' | 'game' | 'playerShape' | 'opponentShape' | 'proof'>;

/** What every copy of a version 1 round has in common, even one that lost a name or was turned. */
const likenessOf = ({ time, game, playerShape, opponentShape, proof }: Hands): string =>
  [time, game, proof, ...[playerShape, opponentShape].sort()].join();

function mayBeSamePupils(some: readonly SideRecord[], others: readonly SideRecord[]): boolean {
  const isNameless = [...some, ...others].some(({ value }) => value.name === '');
  return isNameless || some.some(({ pupil }) => others.some((other) => other.pupil === pupil));
}

/** Converts the rounds of one lesson, a file at a time. Of a round's copies, the first stays. */
export class LessonRounds {
  /** How many of the rounds were stored under another lesson. */
  elsewhere = 0;
  #roundCount = 0;
  readonly #roundIds = new Set<string>();
  readonly #sidesByMatch = new Map<string, SideRecord[]>();
  /** For each likeness, how many version 1 rounds of each match have it. */
  readonly #likenesses = new Map<string, Map<string, number>>();

  constructor(
    private readonly deps: RoundDependencies,
    private readonly lesson: string,
  ) {}

  /** The files that are most trusted, or say most, come first. */
  async add(files: readonly LessonFile[]): Promise<void> {
    const hasVersionOne = files.some(({ rounds }) => rounds.some(({ match }) => !match));
    if (hasVersionOne) await this.#noteStoredRounds();
    for (const file of files) await this.#addFile(file);
  }

  async #noteStoredRounds(): Promise<void> {
    const { store, yieldPoint } = this.deps;
    for (const [match, count] of store.roundsByMatch(this.lesson)) {
      await yieldPoint();
      this.#roundCount += count;
      for (const { value } of store.ofMatch('round', this.lesson, match))
        if (value.matchRound === undefined) this.#noteLikeness(likenessOf(value), match);
    }
  }

  async #addFile({ rounds }: LessonFile): Promise<void> {
    const { store, batches, yieldPoint } = this.deps;
    // Equal lines in two files are one round, and in one file they are two.
    const timesSeen = new Map<string, number>();
    const added: [likeness: string, match: string][] = [];
    let place = 0;
    for (const round of rounds) {
      await yieldPoint();
      const content = round.match
        ? ''
        : [earlierMatchOf(round), likenessOf(round), round.playerShape].join();
      const times = (timesSeen.get(content) ?? 0) + 1;
      timesSeen.set(content, times);
      const id = round.match
        ? idFor(round.match, `${round.matchRound}`)
        : idFor(content, `${times}`);

      const held = store.get('round', id);
      if (held && held.lesson !== this.lesson) this.elsewhere += 1;
      if (held || this.#roundIds.has(id) || (!round.match && this.#copiesOf(round) >= times)) {
        batches.rounds.known += 1;
        place += 1;
        continue;
      }
      // A file that has all of its lesson's rounds knows their order better than a clock does.
      const isInOrder = !round.match && place === this.#roundCount;
      const records = this.#recordsOf(round, id, isInOrder ? place : undefined);
      if (records.length === 0) {
        batches.rounds.deleted += 1;
        continue;
      }
      batches.add(...records);
      this.#roundIds.add(id);
      this.#roundCount += 1;
      place += 1;
      if (!round.match) added.push([likenessOf(round), matchOf(round, this.lesson)]);
    }
    for (const [likeness, match] of added) this.#noteLikeness(likeness, match);
  }

  #noteLikeness(likeness: string, match: string): void {
    const counts = this.#likenesses.get(likeness) ?? new Map<string, number>();
    this.#likenesses.set(likeness, counts.set(match, (counts.get(match) ?? 0) + 1));
  }

  #copiesOf(round: RoundLine): number {
    const counts = this.#likenesses.get(likenessOf(round));
    if (!counts) return 0;
    const sides = sidesOf(round, this.lesson);
    return [...counts]
      .filter(([match]) => mayBeSamePupils(this.#sidesOf(match), sides))
      .reduce((sum, [, count]) => sum + count, 0);
  }

  #sidesOf(match: string): SideRecord[] {
    const sides =
      this.#sidesByMatch.get(match) ?? this.deps.store.ofMatch('side', this.lesson, match);
    this.#sidesByMatch.set(match, sides);
    return sides;
  }

  /** The round with its sides, and whatever comes with a new side. Nothing if it was deleted. */
  #recordsOf(round: RoundLine, id: string, order?: number): StoredRecord[] {
    const { lesson } = this;
    const match = matchOf(round, lesson);
    const given = sidesOf(round, lesson);
    const seated = this.#sidesOf(match);
    const isTurned = this.#isTurned(given, seated);
    const survivors = (isTurned ? given.map(inOtherSeat) : given).flatMap(
      (side) => (this.deps.deletions.survivorOf(side) as SideRecord | undefined) ?? [],
    );
    if (survivors.length === 0) return [];

    const beside = survivors
      .filter((side) => !seated.some(({ value }) => value.seat === side.value.seat))
      .flatMap((side) => this.#seat(side, seated, !round.match));
    const hands = isTurned && {
      playerShape: round.opponentShape,
      opponentShape: round.playerShape,
    };
    const value = v.parse(ROUND, { ...round, ...hands, match, order });
    return [...beside, ...seated, { kind: 'round', id, rev: 0, lesson, value }];
  }

  /**
   * Erasing the player of a match between friends rewrote it with the friend as its player. Every
   * copy must be stored the same way round, since rounds and sides of different copies meet.
   */
  #isTurned([player, friend]: SideRecord[], seated: readonly SideRecord[]): boolean {
    if (!player || player.pupil === friend?.pupil) return false;
    const seatOf = (side?: SideRecord): string | undefined =>
      seated.find(({ pupil }) => pupil === side?.pupil)?.value.seat;
    if (seated.length > 0) return seatOf(player) === 'opponent' || seatOf(friend) === 'player';
    const { deletions, proposed } = this.deps;
    const isErased = (side: SideRecord): boolean =>
      !deletions.survivorOf(side) || !proposed.survivorOf(side);
    return !!friend && isErased(player) && !isErased(friend);
  }

  /** Puts the side among `seated`, and gives the records that come with it. */
  #seat(side: SideRecord, seated: SideRecord[], isVersionOne: boolean): StoredRecord[] {
    const { store } = this.deps;
    // A knockout's match could go on in another lesson.
    const isShared = isVersionOne || store.get('side', side.id) !== undefined;
    const id = isShared ? sideIdIn(this.lesson, side.id) : side.id;
    seated.push({ ...side, id });
    const move = isShared ? store.get('move', side.id) : undefined;
    return [
      ...guestRecords(side.pupil, side.value.name, side.rev),
      ...(move ? [{ ...move, id, signature: undefined }] : []),
    ];
  }
}
