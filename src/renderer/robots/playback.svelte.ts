import { BEAT_MS, unfoldAt } from '../hands/timing';
import { held } from '../ui/held';

export type PlaybackSpeed = 'step' | 'slow' | 'fast';

/** How long a round stays on the table. */
const SHOWN_MS = { slow: 1_400, fast: 90 };

/** Walks through rounds that have been played already. */
export class Playback {
  /** How many rounds have been revealed. */
  shown = $state(0);
  beating = $state(false);
  pace = $state() as PlaybackSpeed;

  #timer?: number;

  constructor(
    private readonly rounds: number,
    pace: PlaybackSpeed,
    private readonly still: boolean,
  ) {
    this.pace = pace;
  }

  get beatMs(): number {
    return this.pace === 'slow' ? BEAT_MS.sayAlong : BEAT_MS.quick;
  }

  get over(): boolean {
    return this.shown === this.rounds;
  }

  /** The function returned stops it. */
  start(): () => void {
    this.#throw();
    return () => clearTimeout(this.#timer);
  }

  /** A throw that is under way ends at once, so quick steps are never held back. */
  go(pace: PlaybackSpeed): void {
    clearTimeout(this.#timer);
    this.pace = pace;
    if (this.beating) this.#reveal();
    else this.#throw();
  }

  finish(): void {
    clearTimeout(this.#timer);
    [this.shown, this.beating] = [this.rounds, false];
  }

  #throw(): void {
    if (held.isOn)
      return void (this.#timer = window.setTimeout(() => this.#throw(), SHOWN_MS.slow));
    if (this.still || this.pace === 'fast') return this.#reveal();
    this.beating = true;
    this.#timer = window.setTimeout(() => this.#reveal(), unfoldAt(this.beatMs));
  }

  #reveal(): void {
    [this.shown, this.beating] = [this.shown + 1, false];
    if (this.over || this.pace === 'step') return;
    this.#timer = window.setTimeout(() => this.#throw(), SHOWN_MS[this.pace]);
  }
}
