import type { AnyShape, Side } from '../../shared/domain';
import { BEAT_MS, BEATS } from '../hands/timing';
import { inTurn } from '../input/keyboard';

/**
 * "Rock, paper, scissors, shoot!" between friends. The pick that would play the round is held back
 * through the chant, and either friend may change theirs until it ends.
 */
export class Shoot<S extends AnyShape> {
  /** The beat that is being called, from 1. */
  beat = $state<number>();

  #held?: { shape: S; side: Side };
  #timer?: number;

  constructor(
    private readonly send: (shape: S, side: Side) => void,
    private readonly onBeat: () => void,
  ) {}

  /** `ready` is the side whose pick the game has already. */
  pick(shape: S, side: Side, ready?: Side): void {
    if (!ready || ready === side) return this.send(shape, side);
    this.#held = { shape, side };
    if (!this.beat) this.#call(1);
  }

  stop = (): void => {
    clearTimeout(this.#timer);
    this.beat = undefined;
    this.#held = undefined;
  };

  #call(beat: number): void {
    this.beat = beat;
    this.onBeat();
    const next = (): void => (beat < BEATS ? this.#call(beat + 1) : this.#shoot());
    this.#timer = window.setTimeout(next, BEAT_MS.shoot);
  }

  #shoot(): void {
    inTurn(() => this.#held && this.send(this.#held.shape, this.#held.side));
    // For when no throw follows, as in a pause.
    inTurn(this.stop);
  }
}
