// Who played a round of a lesson file.
import type { Side } from '../../shared/domain';
import { digestOf } from '../platform/entropy';
import { guestId } from '../pupils/guest-id';
import { idFor, type Present, type StoredRecord } from '../store/record';
import type { Store } from '../store/store';
import type { RoundLine } from './lesson-format';
import { revisionOf } from './revisions';

export type SideRecord = Present<'side'>;

/** Version 1 kept no matches, so a player's like rounds of one day stand in for one. */
export function earlierMatchOf(round: RoundLine): string {
  if (round.match) return round.match;
  const { player, friend, game, opponent, seeded, time, rule } = round;
  const against = opponent === 'mystery' ? [rule?.kind, rule?.favourite] : friend;
  return digestOf([time.slice(0, 10), game, opponent, seeded, player, against].join('\n'));
}

export const matchOf = (round: RoundLine, lesson: string): string =>
  round.match ?? idFor(lesson, earlierMatchOf(round));

/** The player's, and the friend's if there is one, under the ids that moves and erasures used. */
export function sidesOf(round: RoundLine, lesson: string): SideRecord[] {
  const player = round.pupil ?? guestId(round.player);
  const friend = round.friendPupil ?? (round.friend ? guestId(round.friend) : undefined);
  const side = (seat: Side, pupil: string, name: string, generation?: number): SideRecord => ({
    kind: 'side',
    id: idFor(
      earlierMatchOf(round),
      pupil,
      ...(seat === 'opponent' && pupil === player ? ['again'] : []),
    ),
    rev: revisionOf(generation),
    pupil,
    lesson,
    value: { match: matchOf(round, lesson), seat, name },
  });
  return [
    side('player', player, round.player, round.generation),
    ...(friend ? [side('opponent', friend, round.friend ?? '', round.friendGeneration)] : []),
  ];
}

export function inOtherSeat(side: SideRecord): SideRecord {
  const seat = side.value.seat === 'player' ? 'opponent' : 'player';
  return { ...side, value: { ...side.value, seat } };
}

/** For a side whose earlier id may stand in several lessons. It still begins with that id. */
export const sideIdIn = (lesson: string, earlierId: string): string =>
  `${earlierId}-${digestOf(lesson)}`;

export const isEarlierSideId = (id: string): boolean => !id.includes('-');

/** The ids of all the sides that a move or an erasure meant by this one. */
export function sideIdsFor(store: Store, earlierId: string): string[] {
  return [earlierId, ...store.withIdPrefix('side', `${earlierId}-`).map(({ id }) => id)];
}

export function guestRecords(pupil: string, name = '', rev: number): StoredRecord[] {
  const value = { name: name.trim() };
  return value.name ? [{ kind: 'guest', id: pupil, pupil, rev, value }] : [];
}
