import { flushSync } from 'svelte';
import { moveFocus, reachEveryOption } from './focus';
import { friendPick, isCharacter, isChord, opensTeacher } from './keys';
import type { InputGate } from './input-gate';

/** Held down, these go on editing or moving. Any other key acts once. */
const REPEATS = /^(Backspace|Delete|Tab|Arrow.*|Page.*)$/;
const NOT_A_KEYSTROKE = /^(Shift|Control|Alt.*|Meta|CapsLock|NumLock|Dead|Process)$/;

/** A key, text from an input method, or what a touch on a friend's pad does. */
type Input = KeyboardEvent | string | (() => void);

/** What arrived while the screen was changing. */
const backlog: Input[] = [];
let watched: InputGate | undefined;
let interceptor: ((event: KeyboardEvent) => boolean) | undefined;

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A replayed event has no default action, so the few that matter are carried out here. */
function performDefault(event: KeyboardEvent): void {
  const { key, shiftKey } = event;
  const target = document.activeElement;
  if (key === 'Tab') moveFocus(shiftKey ? -1 : 1);
  else if (target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) target.click();
  else if (target instanceof HTMLInputElement && key === 'Enter') target.form?.requestSubmit();
  else if (key === 'Backspace') document.execCommand('delete');
  else if (isCharacter(event)) document.execCommand('insertText', false, key);
}

const isPick = (input: Input): boolean =>
  typeof input === 'function' || (typeof input === 'object' && friendPick(input) !== undefined);

function replayBacklog(gate: InputGate): void {
  while (!gate.waiting) {
    const next = backlog.shift();
    if (next === undefined) return;
    if (gate.ignoresPicks && isPick(next)) continue;
    const endedThrow = gate.endThrow();
    if (typeof next === 'function') next();
    else if (typeof next === 'string') document.execCommand('insertText', false, next);
    // Nothing is typed during a throw, so this Enter is on an empty field: it only ends the throw.
    else if (endedThrow && next.key === 'Enter') continue;
    else if (document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', next))) {
      performDefault(next);
    }
    flushSync();
  }
}

function defer(gate: InputGate, event: Event, input: Input): void {
  if (!gate.waiting && !gate.throwing) return;
  swallow(event);
  backlog.push(input);
  replayBacklog(gate);
}

/** Other chords are the system's, such as Paste, and can't be replayed. */
function waitsItsTurn(event: KeyboardEvent): boolean {
  return isChord(event) ? opensTeacher(event) : !NOT_A_KEYSTROKE.test(event.key);
}

function onKeyDown(gate: InputGate, event: KeyboardEvent): void {
  const { key, repeat, isComposing } = event;
  const submits = key === 'Enter' || key === ' ';
  // An input method's keys are its own: its Enter picks a word and must not send the answer.
  if (isComposing && key === 'Enter') swallow(event);
  else if (isComposing) event.stopImmediatePropagation();
  else if (event.isTrusted && interceptor?.(event)) swallow(event);
  else if ((repeat && !REPEATS.test(key)) || (submits && isChord(event))) swallow(event);
  else if (waitsItsTurn(event)) defer(gate, event, event);
}

/** Does what a touch asked for, as soon as the input before it has had its answer. */
export function inTurn(action: () => void): void {
  backlog.push(action);
  if (watched) replayBacklog(watched);
}

/** A key for which `takes` says true is neither queued nor shown to the page. Gives a way to stop. */
export function interceptKeys(takes: (event: KeyboardEvent) => boolean): () => void {
  interceptor = takes;
  return () => (interceptor = undefined);
}

/** Sees every key before the page does: held keys act once, and type-ahead loses nothing. */
export function watchKeyboard(gate: InputGate): void {
  watched = gate;
  gate.onRelease = () => replayBacklog(gate);
  addEventListener('keydown', (event) => onKeyDown(gate, event), true);
  // Before a dialog keeps its keys to itself.
  addEventListener('keydown', reachEveryOption, true);
  addEventListener('beforeinput', (event) => {
    if (event.inputType === 'insertText' && event.data) defer(gate, event, event.data);
    else if (event.data) gate.endThrow();
  });
}
