import type { Hands, Score, Shape, Side } from '../../shared/domain';
import type { RunningShare, Summary } from '../../shared/results';
import { NO_SCORE } from '../game/rules';
import { cellOf, CELLS } from './cells';
import { nextTables } from './next';
import type { MatchRecord } from './record';
import { chanceBand, fairnessOf } from './statistics';

/** Chart points are this far apart, in proportion: every early round, and few of a million. */
const POINT_SPACING = 1.02;
/** Stands for the cell before a first round. */
const NONE = 9;

/** Counts rounds as they go by, in flat memory. */
export class Tally {
  #rounds = 0;
  #nextPoint = 1;
  #last = NONE;
  /** Each cell after each, at 9 × first + second. */
  readonly #pairs = new Uint32Array(9 * (NONE + 1));
  readonly #running: RunningShare[] = [];

  /** Adds the round that followed the last one added. */
  add(hands: Hands): void {
    const cell = cellOf(hands);
    this.#count(cell, this.#last);
    this.#last = cell;
  }

  /** Nothing came before a match's first round, and a match with gaps tells nothing of order. */
  addMatch({ rounds, whole }: Pick<MatchRecord, 'rounds' | 'whole'>): void {
    for (const [place, hands] of rounds.entries()) {
      if (place === 0 || !whole) this.#last = NONE;
      this.add(hands);
    }
  }

  summary(): Summary {
    const rounds = this.#rounds;
    const grid = CELLS.map(({ hands, outcome }, cell) => {
      return { ...hands, outcome, count: this.#countOf(cell) };
    });
    const shapesOf = (side: Side): Record<Shape, number> => {
      const counts = { rock: 0, paper: 0, scissors: 0 };
      for (const cell of grid) counts[cell[side]] += cell.count;
      return counts;
    };
    const shapes = { player: shapesOf('player'), opponent: shapesOf('opponent') };
    const pairs = this.#pairs.subarray(0, NONE * 9);
    const next = { player: nextTables(pairs, 'player'), opponent: nextTables(pairs, 'opponent') };
    const patterns = next.opponent.map(({ test }) => test);
    const earlier = this.#running.filter((point) => point.rounds < rounds);
    return {
      rounds,
      grid,
      score: this.#score(),
      shapes,
      running: rounds > 0 ? [...earlier, this.#point()] : [],
      next,
      fairness: fairnessOf(Object.values(shapes.opponent), patterns),
    };
  }

  #count(cell: number, last: number): void {
    const pair = last * 9 + cell;
    this.#pairs[pair] = (this.#pairs[pair] ?? 0) + 1;
    this.#rounds += 1;
    if (this.#rounds >= this.#nextPoint) this.#addPoint();
  }

  #countOf(cell: number): number {
    let count = 0;
    for (let last = 0; last <= NONE; last += 1) count += this.#pairs[last * 9 + cell] ?? 0;
    return count;
  }

  #addPoint(): void {
    this.#running.push(this.#point());
    this.#nextPoint = Math.ceil(this.#rounds * POINT_SPACING);
  }

  #score(): Score {
    const score = { ...NO_SCORE };
    CELLS.forEach(({ outcome }, cell) => (score[outcome] += this.#countOf(cell)));
    return score;
  }

  #point(): RunningShare {
    const rounds = this.#rounds;
    const { win, draw, loss } = this.#score();
    const shares = { win: win / rounds, draw: draw / rounds, loss: loss / rounds };
    return { rounds, shares, band: chanceBand(rounds) };
  }
}
