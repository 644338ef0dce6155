/** What the keyboard and the pointer need to know of the screen. */
export interface InputGate {
  /** The screen is about to change, so a key would land in the wrong place. */
  readonly waiting: boolean;
  readonly throwing?: object;
  /** Two friends' throw is in the air. A pick now is a double tap, and not meant for the next round. */
  readonly ignoresPicks?: boolean;
  /** Says whether there was a throw to end. */
  endThrow(): boolean;
  /** Called when the waiting is over. */
  onRelease(): void;
}
