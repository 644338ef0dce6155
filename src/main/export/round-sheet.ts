import { english, message } from '../../shared/i18n';
import { outcomeOf, pointsOf } from '../game/rules';
import type { Lesson } from '../lessons/library';
import type { PlayedMatch, StoredRound } from '../lessons/matches';
import { wallClock } from '../platform/local-time';
import { compareText } from '../platform/order';
import { asText, defused } from '../platform/spreadsheet';

export const ROUND_COLUMNS =
  'lesson,lesson_id,round,time,player,game,opponent,friend,player_shape,opponent_shape,outcome,seeded,proof,local_date,local_time,class,pupil,match,match_round,rules,points'.split(
    ',',
  );

/** A round with no place in a match was stored with none, so its match's id is only ours. */
const matchOf = ({ match, matchRound }: StoredRound): string => (matchRound ? match : '');

function inOrderOfPlay(
  matches: readonly PlayedMatch[],
): { match: PlayedMatch; round: StoredRound }[] {
  const all = matches.flatMap((match) => match.rounds.map((round) => ({ match, round })));
  // Two computers each count from the start, so their orders say nothing together.
  const orders = new Set(all.flatMap(({ round }) => round.order ?? []));
  const isOrderKnown = orders.size === all.length;
  return all.sort(
    ({ round: a }, { round: b }) =>
      (isOrderKnown && (a.order ?? 0) - (b.order ?? 0)) ||
      compareText(a.time, b.time) ||
      compareText(matchOf(a), matchOf(b)) ||
      (a.matchRound ?? 0) - (b.matchRound ?? 0) ||
      compareText(`${a.proof}`, `${b.proof}`),
  );
}

/** `labels` has each pupil's cell, by their id. */
export function roundRows(
  { id, facts }: Lesson,
  matches: readonly PlayedMatch[],
  labels: ReadonlyMap<string, string>,
): unknown[][] {
  // A sheet is the same in every language.
  const label = asText(facts.label ?? english.text(message('lessons.unnamed', { id })));
  const className = asText(facts.className ?? '');
  return inOrderOfPlay(matches).map(({ match: { player, friend }, round }, place) => {
    const [date = '', time = ''] = wallClock(Date.parse(round.time), round.offset).split('T');
    const { game, opponent, playerShape, opponentShape, rules = 'standard' } = round;
    const hands = { player: playerShape, opponent: opponentShape };
    const outcome = outcomeOf(hands);
    const pupil = labels.get(player.owner.id) ?? asText(player.owner.name);
    return [
      ...[label, defused(id), place + 1, defused(round.time), asText(player.side.value.name)],
      ...[
        game,
        opponent,
        asText(friend?.side.value.name ?? ''),
        playerShape,
        opponentShape,
        outcome,
      ],
      ...[Number(round.seeded), defused(round.proof ?? ''), defused(date), time, className],
      ...[pupil, asText(matchOf(round)), round.matchRound, rules, pointsOf(hands, rules)],
    ];
  });
}
