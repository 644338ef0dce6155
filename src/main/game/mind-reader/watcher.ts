import { MEMORY, TOO_EARLY, offsetOf, situationCount, situationOf, type Habit } from './habits';
import { NO_PAST, stepsTo, turn, type Digit, type Past, type Triple } from './past';

const FORM_MEMORY = 0.93;

/** Brings form to about the size of the other dials, so that one penalty suits every weight. */
const FORM_SCALE = 5;

/** Keeps one habit's counts for one player. It changes in place, being the innermost loop. */
export class Watcher {
  /** How far the counts lean toward each shape being the player's next. They add up to 0. */
  readonly lean: Triple = [0, 0, 0];
  /** Above 0 when it has lately leaned the right way, below 0 when the wrong way. */
  form = 0;

  /** Three for each situation. */
  private readonly counts: Float64Array;
  /** Imaginary evenly spread throws, which keep one or two real ones from counting for much. */
  private readonly doubt: number;
  private situation = TOO_EARLY;
  private offset = 0;

  constructor(readonly habit: Habit) {
    this.counts = new Float64Array(3 * situationCount(habit));
    this.doubt = habit.memory === MEMORY.short ? 2 : habit.memory === MEMORY.long ? 4 : 6;
    this.look(NO_PAST);
  }

  /** Takes in a round; `past` already ends with it. */
  learn(player: Digit, opponent: Digit, past: Past): void {
    this.form = FORM_MEMORY * this.form + (1 - FORM_MEMORY) * FORM_SCALE * this.lean[player];
    if (this.situation !== TOO_EARLY) {
      const { side, memory } = this.habit;
      const move = stepsTo(side === 'player' ? player : turn(opponent, 1), this.offset);
      const start = 3 * this.situation;
      this.counts[start] = this.count(0) * memory;
      this.counts[start + 1] = this.count(1) * memory;
      this.counts[start + 2] = this.count(2) * memory;
      this.counts[start + move] = this.count(move) + 1;
    }
    this.look(past);
  }

  private count(move: Digit): number {
    return this.counts[3 * this.situation + move] ?? 0;
  }

  private look(past: Past): void {
    this.situation = situationOf(this.habit, past);
    this.offset = offsetOf(this.habit, past);
    if (this.situation === TOO_EARLY) return;
    const rock = this.count(stepsTo(0, this.offset));
    const paper = this.count(stepsTo(1, this.offset));
    const scissors = this.count(stepsTo(2, this.offset));
    const total = rock + paper + scissors;
    const scale = 1 / (total + this.doubt);
    this.lean[0] = (rock - total / 3) * scale;
    this.lean[1] = (paper - total / 3) * scale;
    this.lean[2] = (scissors - total / 3) * scale;
  }
}
