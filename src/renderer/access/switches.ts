import { on } from 'svelte/events';
import { isTextBox } from '../input/focus';
import type { InputGate } from '../input/input-gate';
import { interceptKeys } from '../input/keyboard';
import { isChord } from '../input/keys';
import { press, reachableControls } from './controls';
import { Scan } from './scan';

/** A switch bounces and a hand trembles, so presses this soon after a pick are dropped. */
const SETTLE_MS = 500;
const LOOPS_BEFORE_REST = 3;
const TICK_MS = 50;

interface SwitchOptions {
  /** With one switch, how long the focus stays on each stop. With two, Space moves it. */
  stepMs?: number;
  gate: InputGate;
  isSpeaking(): boolean;
  onpress(): void;
  /** Called all the while that the scan is keeping somebody waiting. */
  onscanning(): void;
}

/** Turns Space and Enter into one or two switches, and keeps the scan's time. */
export class Switches {
  readonly #scan = new Scan();
  readonly #stopListening: (() => void)[];
  #timer?: number;
  #movedAt = 0;
  #pickedAt = performance.now();
  /** Somebody is using the mouse or the keyboard, so the focus stays where they put it. */
  #isHelped = false;
  /** A space that follows a letter is part of a name. Any other is the switch. */
  #hasTypedLetter = false;

  constructor(private readonly options: SwitchOptions) {
    this.#stopListening = [
      interceptKeys((event) => this.#takes(event)),
      on(document, 'focusin', () => this.#followFocus()),
      on(document, 'pointerdown', () => this.#giveWay()),
      on(document, 'input', (event) => this.#noteTyping(event)),
    ];
    this.restart();
  }

  /** After a rest, the scan begins again at the answers. */
  restart(): void {
    this.#scan.end();
    this.#isHelped = false;
    this.#startTimer();
  }

  close(): void {
    for (const stop of this.#stopListening) stop();
    this.#giveWay();
  }

  #startTimer(): void {
    this.#movedAt = performance.now();
    this.#timer ??= window.setInterval(() => this.#tick(), TICK_MS);
  }

  #stopTimer(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #giveWay(): void {
    this.#isHelped = true;
    this.#stopTimer();
    this.#scan.end();
  }

  /** The screen has moved the focus, as it does for a dialog or the next question. */
  #followFocus(): void {
    if (!this.#scan.isMoving && !this.#isHelped) this.restart();
  }

  #noteTyping(event: Event): void {
    if (!isTextBox(event.target) || event.target.value === '') return;
    this.#giveWay();
    this.#hasTypedLetter = !event.target.value.endsWith(' ');
  }

  #tick(): void {
    const { stepMs, gate, isSpeaking, onscanning } = this.options;
    const now = performance.now();
    // The teacher is about to type a PIN, which must not lose the focus.
    if (!this.#scan.hasBegun && document.activeElement?.matches('[type=password]'))
      return this.#stopTimer();
    onscanning();
    if (gate.waiting || gate.throwing || (stepMs && isSpeaking())) this.#movedAt = now;
    if (now - this.#movedAt < (stepMs ?? SETTLE_MS)) return;

    this.#movedAt = now;
    this.#scan.step();
    if (!stepMs) this.#stopTimer();
    if (this.#scan.loops < LOOPS_BEFORE_REST) return;
    this.#stopTimer();
    this.#scan.rest();
  }

  #isTyping({ key, target }: KeyboardEvent): boolean {
    if (!isTextBox(target) || !this.#isHelped) return false;
    return key === 'Enter' ? target.value.trim() !== '' : this.#hasTypedLetter;
  }

  #takes(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    if (/^(Tab|Arrow)/.test(key)) this.#giveWay();
    if ((key !== ' ' && key !== 'Enter') || isChord(event) || this.#isTyping(event)) return false;
    const { gate, stepMs, onpress } = this.options;
    if (repeat || gate.waiting || performance.now() - this.#pickedAt < SETTLE_MS) return true;

    this.#isHelped = false;
    this.#hasTypedLetter = false;
    onpress();
    if (gate.endThrow()) this.#pickedAt = performance.now();
    else if (key === ' ' && !stepMs) this.#moveOn();
    else this.#pick();
    return true;
  }

  #moveOn(): void {
    const before = document.activeElement;
    this.#stopTimer();
    this.#scan.step();
    // The scan began on the button that already had the focus.
    if (document.activeElement === before) this.#scan.step();
  }

  #pick(): void {
    const focused = document.activeElement as HTMLElement;
    this.#pickedAt = performance.now();
    if (reachableControls().includes(focused)) {
      this.restart();
      return press(focused);
    }
    if (focused.matches('[data-cue]')) focused.click();
    else this.#scan.begin();
    if (!this.options.stepMs) return this.#stopTimer();
    this.#startTimer();
    // The first stop gets its full time after the presses that are dropped.
    this.#movedAt += SETTLE_MS;
  }
}
