import type { Hands, RuleSetId, Score, Shape, Side } from '../../shared/domain';
import type { NextTable, Pay, RunningShare, Summary } from '../../shared/results';
import { ruleSet } from '../../shared/rule-sets';
import { hasUsualShapes, NO_SCORE, pointsOf } from '../game/rules';
import { cellOf, CELLS } from './cells';
import { logChanceAtBest } from './evidence';
import { nextTables } from './next';
import type { MatchRecord } from './record';
import { chanceBand, fairnessOf } from './statistics';

/** Chart points are this far apart, in proportion: every early round, and few of a million. */
const POINT_SPACING = 1.02;

function addOne(counts: Uint32Array, place: number): void {
  counts[place] = (counts[place] ?? 0) + 1;
}

function shapesIn(cells: Uint32Array, side: Side): Record<Shape, number> {
  const counts = { rock: 0, paper: 0, scissors: 0 };
  CELLS.forEach(({ hands }, cell) => (counts[hands[side]] += cells[cell] ?? 0));
  return counts;
}

/** Counts rounds as they go by, in flat memory. */
export class Tally {
  #rounds = 0;
  #nextPoint = 1;
  /** The cell of the round before, if there is one to pair with. */
  #last?: number;
  readonly #cells = new Uint32Array(9);
  /** Each cell after each, at 9 × first + second. */
  readonly #pairs = new Uint32Array(9 * 9);
  readonly #running: RunningShare[] = [];
  /** The cells of this match that followed another. */
  readonly #inMatch = new Uint32Array(9);
  /** `#logChanceOfFavourites` for the matches before this one. */
  #earlierMatches: Record<Side, number> = { player: 0, opponent: 0 };

  /** For rules with the usual three shapes. */
  constructor(private readonly rules?: RuleSetId) {}

  /** Adds the round that followed the last one added. */
  add(hands: Hands): void {
    const cell = cellOf(hands);
    addOne(this.#cells, cell);
    if (this.#last !== undefined) {
      addOne(this.#pairs, 9 * this.#last + cell);
      addOne(this.#inMatch, cell);
    }
    this.#last = cell;
    this.#rounds += 1;
    if (this.#rounds >= this.#nextPoint) this.#addPoint();
  }

  /** Nothing came before a match's first round, and a match with gaps tells nothing of order. */
  addMatch({ rounds, whole }: Pick<MatchRecord, 'rounds' | 'whole'>): void {
    this.#earlierMatches = {
      player: this.#logChanceOfFavourites('player'),
      opponent: this.#logChanceOfFavourites('opponent'),
    };
    this.#inMatch.fill(0);
    for (const [place, hands] of rounds.entries()) {
      if (place === 0 || !whole) this.#last = undefined;
      if (hasUsualShapes(hands)) this.add(hands);
    }
  }

  summary(): Summary {
    const rounds = this.#rounds;
    const grid = CELLS.map(({ hands, outcome }, cell) => {
      return { ...hands, outcome, count: this.#cells[cell] ?? 0 };
    });
    const shapes = {
      player: shapesIn(this.#cells, 'player'),
      opponent: shapesIn(this.#cells, 'opponent'),
    };
    const tablesOf = (side: Side): NextTable[] =>
      nextTables(this.#pairs, side, this.#logChanceOfFavourites(side));
    const next = { player: tablesOf('player'), opponent: tablesOf('opponent') };
    const earlier = this.#running.filter((point) => point.rounds < rounds);
    return {
      rules: this.rules,
      rounds,
      grid,
      score: this.#score(),
      shapes,
      running: rounds > 0 ? [...earlier, this.#point()] : [],
      next,
      fairness: fairnessOf(Object.values(shapes.opponent), next.opponent),
    };
  }

  /** Each match has its own favourites: pooling pupils who love different shapes makes no pattern. */
  #logChanceOfFavourites(side: Side): number {
    const counts = Object.values(shapesIn(this.#inMatch, side));
    return this.#earlierMatches[side] + logChanceAtBest(counts);
  }

  #addPoint(): void {
    this.#running.push(this.#point());
    this.#nextPoint = Math.ceil(this.#rounds * POINT_SPACING);
  }

  #score(): Score {
    const score = { ...NO_SCORE };
    CELLS.forEach(({ outcome }, cell) => (score[outcome] += this.#cells[cell] ?? 0));
    return score;
  }

  #point(): RunningShare {
    const rounds = this.#rounds;
    const { win, draw, loss } = this.#score();
    const shares = { win: win / rounds, draw: draw / rounds, loss: loss / rounds };
    return {
      rounds,
      shares,
      band: chanceBand(rounds),
      pay: ruleSet(this.rules).prizes && this.#pay(),
    };
  }

  #pay(): Record<Shape, Pay> {
    const none = (): Pay => ({ rounds: 0, points: 0 });
    const pay = { rock: none(), paper: none(), scissors: none() };
    CELLS.forEach(({ hands }, cell) => {
      const count = this.#cells[cell] ?? 0;
      pay[hands.player].rounds += count;
      pay[hands.player].points += count * pointsOf(hands, this.rules);
    });
    return pay;
  }
}
