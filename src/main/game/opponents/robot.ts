import { type Hands, type Shape, SHAPES } from '../../../shared/domain';
import type { Condition, Memory, Play, Weights } from '../../../shared/robots';
import { pickOne, type Random } from '../random';
import { counterOf, outcomeOf } from '../rules';
import { FIRST_ROUND, type Predicate, predicateOf, type Situation } from './condition';
import type { ComputerPlayer } from './player';

/** A built-in robot may also draw from a list, whose order fixes what a seed gives. */
export interface RobotRule {
  if?: Condition;
  play: Play | Shape[];
}

/** Fractional weights are drawn to one part in this many. */
const FRACTION_PARTS = 1_000_000;

/** Gives nothing if it asks about rounds that have not been played. */
type Move = (now: Situation, random: Random) => Shape | undefined;

function byWeights(weights: Weights): Move {
  const given = SHAPES.map((shape) => weights[shape] ?? 0);
  const most = Math.max(...given);
  const [rock = 0, paper = 0, scissors = 0] = given.every(Number.isInteger)
    ? given
    : given.map((weight) => Math.ceil((weight / most) * FRACTION_PARTS));
  return (_, random) => {
    const ticket = random(rock + paper + scissors);
    if (ticket < rock) return 'rock';
    return ticket < rock + paper ? 'paper' : 'scissors';
  };
}

function byMemory(memory: Memory, answer: (shape: Shape) => Shape): Move {
  return (now) => {
    const remembered = now[memory];
    return remembered && answer(remembered);
  };
}

export function moveOf(play: RobotRule['play']): Move {
  if (play === 'rock' || play === 'paper' || play === 'scissors') return () => play;
  if (typeof play === 'string') return byMemory(play, (shape) => shape);
  if (Array.isArray(play)) return (_, random) => pickOne(play, random);
  if ('beat' in play) return byMemory(play.beat, counterOf);
  if ('loseTo' in play) return byMemory(play.loseTo, (shape) => counterOf(counterOf(shape)));
  return byWeights(play);
}

/** Plays the first of its rules that applies, and evenly at random if none does. */
export class RobotPlayer implements ComputerPlayer {
  fired?: number;

  readonly #rules: { applies: Predicate; move: Move }[];
  readonly #now = { ...FIRST_ROUND };
  readonly #theirCounts = { rock: 0, paper: 0, scissors: 0 };
  #mostPlayed = 0;

  constructor(rules: readonly RobotRule[]) {
    this.#rules = rules.map((rule) => ({ applies: predicateOf(rule.if), move: moveOf(rule.play) }));
  }

  get situation(): Readonly<Situation> {
    return this.#now;
  }

  choose(random: Random): Shape {
    for (let place = 0; place < this.#rules.length; place += 1) {
      const rule = this.#rules[place];
      if (!rule?.applies(this.#now)) continue;
      const shape = rule.move(this.#now, random);
      if (shape === undefined) continue;
      this.fired = place;
      return shape;
    }
    this.fired = undefined;
    return pickOne(SHAPES, random);
  }

  observe({ player, opponent }: Hands): void {
    const now = this.#now;
    const count = (this.#theirCounts[player] += 1);
    if (count >= this.#mostPlayed) {
      this.#mostPlayed = count;
      now.theirFavourite = player;
    }
    now.theirStreak = now.theirLast === player ? now.theirStreak + 1 : 1;
    now.myLast = opponent;
    now.theirLast = player;
    now.lastOutcome = outcomeOf({ player: opponent, opponent: player });
    now.round += 1;
  }
}
