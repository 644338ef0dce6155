// What is said of a match, on the table and to a screen reader.
import { type Message, message } from '../../shared/i18n';
import { shownName } from '../../shared/names';
import { describeGoal } from '../../shared/phrases';
import type { MatchBoard } from '../../shared/view';

export function rivalNameOf(match?: MatchBoard): Message | string {
  if (match?.robot) return match.robot.name;
  if (!match || match.opponent === 'fair' || match.opponent === 'robot')
    return message('table.computer');
  if (match.opponent === 'mystery') return message('table.maybeUnfair');
  return match.friend ? shownName(match.friend) : message(`opponents.${match.opponent}.title`);
}

/** Missing where more wins than losses will do. */
export function goalOf({ ladder, firstTo, points }: MatchBoard): Message | undefined {
  if (ladder) return describeGoal(ladder.rung);
  if (points)
    return firstTo
      ? message('match.firstToPoints', { points: firstTo })
      : message('match.mostPoints');
  return firstTo ? message('match.firstTo', { wins: firstTo }) : undefined;
}

export function quoteOf(match: MatchBoard): Message | undefined {
  return (
    match.ladder && message('ladder.quote', { name: rivalNameOf(match), line: match.ladder.says })
  );
}

/** For a screen reader, as a match opens: what the table shows at a glance. */
export function openingOf(match: MatchBoard): Message[] {
  return [quoteOf(match), goalOf(match), match.ladder?.hint].filter((line) => line !== undefined);
}

export function standingOf(match: MatchBoard, player: string): Message {
  return message('match.standing', {
    win: match.points?.player ?? match.score.win,
    loss: match.points?.opponent ?? match.score.loss,
    name: shownName(player),
    rival: rivalNameOf(match),
  });
}
