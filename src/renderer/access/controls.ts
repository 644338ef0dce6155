// What a switch or a gamepad can reach on any screen, and how it presses it.
import { ALL_SHAPES } from '../../shared/domain';
import { CONTROL, findHome, focusables, isTextBox } from '../input/focus';

/** Text that Tab can reach, so that it can be scrolled. */
const TEXT_REGION = `[tabindex="0"]:not(${CONTROL})`;
const PAGE_FRACTION = 0.7;

export function isShapeButton({ dataset }: HTMLElement): boolean {
  return ALL_SHAPES.some((shape) => shape === dataset.tint);
}

function scrollerOf(element: Element | null): Element | undefined {
  if (!element || element === document.body) return undefined;
  const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowY);
  const overflows = element.scrollHeight > element.clientHeight + 1;
  return scrolls && overflows ? element : scrollerOf(element.parentElement);
}

/**
 * Text boxes are left out. So is whatever is marked `data-no-scan`, because it leads where neither
 * works, such as the teacher's area or the system's window for files.
 */
export function reachableControls(): HTMLElement[] {
  return focusables(`${CONTROL}, ${TEXT_REGION}`).filter(
    (control) =>
      !isTextBox(control) &&
      !control.closest('[data-no-scan]') &&
      (control.matches(CONTROL) || scrollerOf(control) !== undefined),
  );
}

/** Where to begin: a list marked `data-answers`, else the screen's home or the control after it. */
export function firstAnswer(controls: readonly HTMLElement[]): HTMLElement | undefined {
  const home = findHome();
  const isFromHome = (control: HTMLElement): boolean =>
    control === home ||
    Boolean(home && home.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
  return (
    controls.find((control) => control.closest('[data-answers]')) ??
    controls.find(isFromHome) ??
    controls[0]
  );
}

function turnPage(scroller: Element): void {
  const { scrollTop, clientHeight, scrollHeight } = scroller;
  const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
  scroller.scrollTo({ top: atEnd ? 0 : scrollTop + clientHeight * PAGE_FRACTION });
}

/** A drop-down list would open a window of the system's, so it steps to its next choice instead. */
function chooseNext(list: HTMLSelectElement): void {
  list.selectedIndex = (list.selectedIndex + 1) % list.length;
  list.dispatchEvent(new Event('change', { bubbles: true }));
}

export function press(control: HTMLElement): void {
  const scroller = control.matches(TEXT_REGION) && scrollerOf(control);
  if (scroller) turnPage(scroller);
  else if (control instanceof HTMLSelectElement) chooseNext(control);
  else if (control.matches('[type=radio]:checked')) control.closest('form')?.requestSubmit();
  else if (control.matches('[role=option]'))
    control.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  else control.click();
}
