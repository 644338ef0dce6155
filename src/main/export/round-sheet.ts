import { english, message } from '../../shared/i18n';
import type { Pupil } from '../analysis/record';
import type { Corrections } from '../lessons/corrections';
import type { StoredRound } from '../lessons/format';
import { matchIdOf } from '../lessons/identity';
import type { LessonWithRounds } from '../lessons/library';
import { matchesOf } from '../lessons/matches';
import { roundsIn } from '../lessons/merge';
import { wallClock } from '../platform/local-time';
import { compareText } from '../platform/order';
import { asText, defused } from '../platform/spreadsheet';

export const ROUND_COLUMNS =
  'lesson,lesson_id,round,time,player,game,opponent,friend,player_shape,opponent_shape,outcome,seeded,proof,local_date,local_time,class,pupil,match,match_round'.split(
    ',',
  );

function inOrderOfPlay({ files, rounds }: LessonWithRounds): StoredRound[] {
  const all = [...rounds.values()];
  // One version 1 file has them in that order already, which a clock that was put right would upset.
  if (!all.some(({ match }) => match) && files.some((file) => roundsIn(file).size >= all.length))
    return all;
  return all.sort(
    (a, b) =>
      compareText(a.time, b.time) ||
      compareText(a.match ?? '', b.match ?? '') ||
      (a.matchRound ?? 0) - (b.matchRound ?? 0) ||
      compareText(`${a.proof}`, `${b.proof}`),
  );
}

export function roundRows(
  lesson: LessonWithRounds,
  corrections: Corrections,
  labels: Map<Pupil, string>,
): unknown[][] {
  const matches = corrections.apply(matchesOf(lesson.id, lesson.rounds.values()));
  const players = new Map(
    matches.map(({ id, pupil }) => [id, labels.get(pupil) ?? asText(pupil.name)]),
  );
  // A sheet is the same in every language.
  const label = asText(lesson.label ?? english.text(message('lessons.unnamed', { id: lesson.id })));
  const className = asText(lesson.className ?? '');

  const counted = inOrderOfPlay(lesson).filter((round) => players.has(matchIdOf(round)));
  return counted.map((round, place) => {
    const [date = '', time = ''] = wallClock(Date.parse(round.time), round.offset).split('T');
    const { game, opponent, playerShape, opponentShape, outcome } = round;
    return [
      ...[label, defused(lesson.id), place + 1, defused(round.time), asText(round.player)],
      ...[game, opponent, asText(round.friend ?? ''), playerShape, opponentShape, outcome],
      ...[Number(round.seeded), defused(round.proof ?? ''), defused(date), time, className],
      ...[players.get(matchIdOf(round)), asText(round.match ?? ''), round.matchRound],
    ];
  });
}
