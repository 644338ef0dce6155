import type { Side } from '../../shared/domain';
import { handsOf } from '../analysis/cells';
import type { MatchRecord, Pupil } from '../analysis/record';
import { localDay } from '../platform/local-time';
import { compareText } from '../platform/order';
import type { Directory, Records } from '../pupils/directory';
import type { ValueOf } from '../store/kinds';
import type { Present } from '../store/record';

export type StoredRound = ValueOf<'round'>;

/** One pupil's part in a match, with the teacher's corrections. */
export interface Part {
  side: Present<'side'>;
  playedAs: Pupil;
  /** Whose it is now. */
  owner: Pupil;
  /** The teacher has left this match out of all results. */
  isLeftOut: boolean;
}

export interface StoredMatch {
  id: string;
  lesson: string;
  player: Part;
  friend?: Part;
}

export interface PlayedMatch extends StoredMatch {
  /** In order, and never empty. The shapes are from the side of `player`. */
  rounds: [StoredRound, ...StoredRound[]];
}

export const partsOf = ({ player, friend }: StoredMatch): Part[] =>
  friend ? [player, friend] : [player];

export const hasPart = (pupil: string, match: StoredMatch): boolean =>
  partsOf(match).some(({ owner }) => owner.id === pupil);

export const counts = (match: StoredMatch): boolean =>
  !partsOf(match).some(({ isLeftOut }) => isLeftOut);

function partOf(directory: Directory, side: Present<'side'>, move?: Present<'move'>): Part {
  const known = directory.get(side.pupil);
  // A pupil's own record may not have arrived yet.
  const playedAs = known.name === '' ? { ...known, name: side.value.name } : known;
  const to = move?.value.to;
  return { side, playedAs, owner: to ? directory.get(to) : playedAs, isLeftOut: to === null };
}

/** Who played each match of a lesson. Where one friend has been deleted, the other is its player. */
export function matchesIn({ store, pupils }: Records, lesson: string): StoredMatch[] {
  const sides = store.ofLesson('side', lesson);
  return [...Map.groupBy(sides, ({ value }) => value.match)].flatMap(([id, own]) => {
    const seated = (seat: Side): Part[] =>
      own
        .filter(({ value }) => value.seat === seat)
        .sort((a, b) => b.value.name.length - a.value.name.length || compareText(a.id, b.id))
        .slice(0, 1)
        .map((side) => partOf(pupils.directory, side, store.get('move', side.id)));
    const [player, friend] = [...seated('player'), ...seated('opponent')];
    return player ? { id, lesson, player, friend } : [];
  });
}

const byPlace = (a: StoredRound, b: StoredRound): number =>
  (a.matchRound ?? 0) - (b.matchRound ?? 0) ||
  (a.order ?? 0) - (b.order ?? 0) ||
  compareText(a.time, b.time) ||
  compareText(`${a.proof}`, `${b.proof}`);

function fromTheOtherSide(round: StoredRound): StoredRound {
  return { ...round, playerShape: round.opponentShape, opponentShape: round.playerShape };
}

/** The one way to read a lesson. The oldest match comes first, and those left out are among them. */
export function readLesson(
  records: Records,
  lesson: string,
  isWanted: (match: StoredMatch) => boolean = () => true,
): PlayedMatch[] {
  return matchesIn(records, lesson)
    .filter(isWanted)
    .flatMap((match): PlayedMatch[] => {
      const stored = records.store.ofMatch('round', lesson, match.id);
      const own = stored.map(({ value }) => value).sort(byPlace);
      const isTurned = match.player.side.value.seat === 'opponent';
      const [first, ...later] = isTurned ? own.map(fromTheOtherSide) : own;
      return first ? [{ ...match, rounds: [first, ...later] }] : [];
    })
    .sort((a, b) => compareText(a.rounds[0].time, b.rounds[0].time) || compareText(a.id, b.id));
}

/** A match as the statistics take it. */
export function toMatchRecord({ id, lesson, player, friend, rounds }: PlayedMatch): MatchRecord {
  const { time, offset, game, opponent, seeded, seed, matchRounds, firstTo, rule, matchRound } =
    rounds[0];
  return {
    id,
    lesson,
    day: localDay(Date.parse(time), offset),
    time,
    pupil: player.owner,
    friend: friend?.owner,
    game,
    opponent,
    rules: rounds[0].rules,
    seeded,
    seed,
    matchRounds,
    firstTo,
    launchId: matchRound === undefined ? undefined : id.split('-')[0],
    mystery: opponent === 'mystery' ? rule : undefined,
    rounds: rounds.map(({ playerShape, opponentShape }) => handsOf(playerShape, opponentShape)),
    whole: rounds.every((round, place) => round.matchRound === place + 1),
  };
}

/** The matches of a lesson that count: everybody's, or those that one pupil has a part in. */
export function matchRecordsOf(records: Records, lesson: string, pupil?: string): MatchRecord[] {
  const isWanted = (match: StoredMatch): boolean =>
    counts(match) && (pupil === undefined || hasPart(pupil, match));
  return readLesson(records, lesson, isWanted).map(toMatchRecord);
}
