import { focusHome, rescueFocus } from './focus';
import { swallow } from './keyboard';
import type { InputGate } from './input-gate';

const BURST_MS = 400;
const BURST_PIXELS = 12;

/** The latest click of a burst whose first click took a turn. */
let burst: MouseEvent | undefined;

function continuesBurst(click: MouseEvent): boolean {
  if (!burst) return false;
  const near = Math.hypot(click.x - burst.x, click.y - burst.y) < BURST_PIXELS;
  return click.detail > 1 || (near && click.timeStamp - burst.timeStamp < BURST_MS);
}

function onClickStart(click: MouseEvent): void {
  const fromKeyboard = click.detail === 0;
  burst = !fromKeyboard && continuesBurst(click) ? click : undefined;
  if (!burst) return;
  swallow(click);
  focusHome();
}

function onClickEnd(gate: InputGate, click: MouseEvent): void {
  if (click.detail > 0 && gate.waiting) burst = click;
  // Somebody who has selected a proof to copy keeps the selection.
  if (getSelection()?.isCollapsed) rescueFocus();
}

/** A burst of clicks takes one turn, whatever appears under the pointer in between. */
export function watchPointer(gate: InputGate): void {
  addEventListener('click', onClickStart, true);
  addEventListener('click', (click) => onClickEnd(gate, click));
  for (const type of ['dragover', 'drop', 'contextmenu']) {
    addEventListener(type, (event) => event.preventDefault());
  }
}
