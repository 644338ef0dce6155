import type { Score } from '../../shared/domain';
import type { Job } from '../../shared/progress';
import type { League, LeagueRobot, Rule, Standing } from '../../shared/robots';
import { COMPUTERS } from '../game/opponents';
import { playRound } from '../game/opponents/player';
import type { Random } from '../game/random';
import { NO_SCORE, outcomeOf } from '../game/rules';
import { sum } from './distributions';

export interface Entrant extends LeagueRobot {
  rules: readonly Rule[];
}

interface Pairing {
  day: number;
  home: number;
  away: number;
}

/** A large league measures its luck over many matches, so a small one needs more replays. */
const REPLAYS = { inAll: 800, most: 30 };

/** The circle method: one seat stays, the rest turn. With an odd count, one robot rests a day. */
function scheduleFor(count: number): Pairing[][] {
  const turning = count % 2 === 0 ? count - 1 : count;
  return Array.from({ length: turning }, (_, day) =>
    Array.from({ length: (turning + 1) / 2 }, (_, step) => ({
      day,
      home: (day + step) % turning,
      away: step === 0 ? turning : (day - step + turning) % turning,
    })).filter(({ away }) => away < count),
  );
}

function playMatch(home: Entrant, away: Entrant, rounds: number, random: Random): Score {
  const [player, opponent] = [COMPUTERS.robot(home), COMPUTERS.robot(away)];
  let [win, loss] = [0, 0];
  for (let round = 0; round < rounds; round += 1) {
    const outcome = outcomeOf(playRound(player, opponent, random));
    if (outcome === 'win') win += 1;
    if (outcome === 'loss') loss += 1;
  }
  return { win, draw: rounds - win - loss, loss };
}

/** Equal scores share a rank. */
function tableOf(totals: readonly Score[]): Standing[] {
  const rows = totals.map((total, robot) => ({ ...total, robot, score: total.win - total.loss }));
  rows.sort((a, b) => b.score - a.score);
  return rows.map((row) => ({
    ...row,
    rank: rows.findIndex(({ score }) => score === row.score) + 1,
  }));
}

/** Robots of one name are numbered. */
function toldApart(entrants: readonly Entrant[]): League['robots'] {
  const taken = new Set<string>();
  return entrants.map(({ id, name: given, look, maker }) => {
    let name = given;
    for (let number = 2; taken.has(name); number += 1) name = `${given} (${number})`;
    taken.add(name);
    return { id, name, look, maker };
  });
}

function varianceOf(values: readonly number[]): number {
  const mean = sum(values) / values.length;
  return sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
}

/** `spread` is the variance of each match. The two robots' own match moves their gap twice over. */
function gapsIn(table: readonly Standing[], spread: readonly number[][]): League['gaps'] {
  return table.slice(1).map((lower, place) => {
    const upper = table[place] as Standing;
    const [ofUpper = [], ofLower = []] = [spread[upper.robot], spread[lower.robot]];
    const variance = sum(ofUpper) + sum(ofLower) + 2 * (ofUpper[lower.robot] ?? 0);
    const [gap, margin] = [upper.score - lower.score, Math.round(1.96 * Math.sqrt(variance))];
    return { gap, margin, luck: margin > 0 && gap <= margin };
  });
}

/**
 * Every robot plays every other once. No formula gives the luck in that: some pairs have none, and
 * for others the first round decides all the rest. So each match is replayed, to see it vary.
 */
export function* playLeague(
  entrants: readonly Entrant[],
  rounds: number,
  random: Random,
): Job<League> {
  const schedule = scheduleFor(entrants.length);
  const matches = schedule.flat().length;
  const replays = Math.min(REPLAYS.most, Math.max(1, Math.floor(REPLAYS.inAll / matches)));
  const totals = entrants.map(() => ({ ...NO_SCORE }));
  const grid: League['grid'] = entrants.map(() => entrants.map(() => undefined));
  const spread = entrants.map(() => entrants.map(() => 0));
  const days: Standing[][] = [];

  function enter({ day, home, away }: Pairing, { win, draw, loss }: Score, variance: number): void {
    const total = totals[home] as Score;
    totals[home] = { win: total.win + win, draw: total.draw + draw, loss: total.loss + loss };
    grid[home]?.splice(away, 1, { lead: win - loss, day });
    spread[home]?.splice(away, 1, variance);
  }

  for (const pairings of schedule) {
    for (const { day, home, away } of pairings) {
      const scores: Score[] = [];
      while (scores.length <= replays) {
        scores.push(
          playMatch(entrants[home] as Entrant, entrants[away] as Entrant, rounds, random),
        );
        yield () => ({ done: day / schedule.length });
      }
      const { win, draw, loss } = scores[0] as Score;
      const variance = varianceOf(scores.map((score) => score.win - score.loss));
      enter({ day, home, away }, { win, draw, loss }, variance);
      enter({ day, home: away, away: home }, { win: loss, draw, loss: win }, variance);
    }
    days.push(tableOf(totals));
  }
  return { robots: toldApart(entrants), rounds, days, grid, gaps: gapsIn(tableOf(totals), spread) };
}
