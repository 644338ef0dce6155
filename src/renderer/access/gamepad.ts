import { SIDES } from '../../shared/domain';
import { focusables, focusInView, nextOf, nextRowOf } from '../input/focus';
import type { InputGate } from '../input/input-gate';
import { inTurn } from '../input/keyboard';
import { firstAnswer, press, reachableControls } from './controls';

const POLL_MS = 20;
/** How far a stick must lean to count. */
const STICK_THRESHOLD = 0.6;

/** By their numbers in the standard layout. The three shapes are the left, top and right of the four. */
const SHAPE_BUTTONS = { 2: 'rock', 3: 'paper', 1: 'scissors', 4: 'lizard', 5: 'spock' } as const;
const OTHER_BUTTONS = {
  0: 'press',
  8: 'back',
  9: 'help',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
} as const;
const BUTTONS = { ...SHAPE_BUTTONS, ...OTHER_BUTTONS };

type Intent = (typeof BUTTONS)[keyof typeof BUTTONS];
type Direction = 'up' | 'down' | 'left' | 'right';

interface GamepadOptions {
  gate: InputGate;
  /** Called at each press. Says whether it should go on to the screen. */
  accepts(): boolean;
}

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): Set<Intent> {
  const held = new Set<Intent>();
  for (const [number, intent] of Object.entries(BUTTONS))
    if (buttons[Number(number)]?.pressed) held.add(intent);
  if (Math.abs(x) > Math.max(STICK_THRESHOLD, Math.abs(y))) held.add(x < 0 ? 'left' : 'right');
  else if (Math.abs(y) > STICK_THRESHOLD) held.add(y < 0 ? 'up' : 'down');
  return held;
}

function move(direction: Direction): void {
  const controls = reachableControls();
  const from = document.activeElement as HTMLElement;
  if (!controls.includes(from)) return focusInView(firstAnswer(controls));
  const forward = getComputedStyle(from).direction === 'rtl' ? 'left' : 'right';
  const step = direction === 'down' || direction === forward ? 1 : -1;
  const next = direction === 'up' || direction === 'down' ? nextRowOf : nextOf;
  focusInView(next(controls, step));
}

/** From a text box, the highlighted answer is taken, as it is by Enter. */
function pressFocused(): void {
  const focused = document.activeElement as HTMLElement;
  const controls = reachableControls();
  const control = controls.includes(focused) ? focused : focusables('[data-lit]')[0];
  if (control) press(control);
  else focusInView(firstAnswer(controls));
}

/** The focus stays where it is, so a friend sees nothing of the pick. */
function pickShape(shape: string, seat: number): void {
  const buttons = focusables(`button[data-tint=${shape}]`);
  const isTheirs = (button: Element): boolean =>
    !button.closest('[data-side]') || button.closest(`[data-side=${SIDES[seat]}]`) !== null;
  buttons.find(isTheirs)?.click();
}

/** Each screen and dialog already knows what these keys mean. */
function sendKey(key: string): void {
  const init = { key, bubbles: true, cancelable: true };
  document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', init));
}

function carryOut(intent: Intent, seat: number): void {
  switch (intent) {
    case 'press':
      return pressFocused();
    case 'back':
      return sendKey('Escape');
    case 'help':
      return sendKey('F1');
    case 'up':
    case 'down':
    case 'left':
    case 'right':
      return move(intent);
    default:
      return pickShape(intent, seat);
  }
}

export function connectedPads(): Gamepad[] {
  return navigator.getGamepads().filter((pad) => pad !== null);
}

/** A held button acts once. Between friends, the first pad plays on the left. Gives a way to stop. */
export function watchGamepads({ gate, accepts }: GamepadOptions): () => void {
  const heldBefore = new Map<number, Set<Intent>>();

  function poll(): void {
    for (const [seat, pad] of connectedPads().entries()) {
      const held = heldOn(pad);
      for (const intent of held) {
        if (heldBefore.get(pad.index)?.has(intent) || !accepts()) continue;
        // Like Enter, it only ends a throw: the button that it would press is not there yet.
        if (intent === 'press' && (gate.waiting || gate.endThrow())) continue;
        if (intent === 'back' || intent === 'help') carryOut(intent, seat);
        else inTurn(() => carryOut(intent, seat));
      }
      heldBefore.set(pad.index, held);
    }
  }

  const timer = setInterval(poll, POLL_MS);
  return () => clearInterval(timer);
}
