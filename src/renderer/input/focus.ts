import { isChord } from './keys';

/** A browser gives a whole group of these one stop for Tab. Here each is a stop, and Enter picks it. */
const OPTION = '[type=radio], [role=option]';

/** Everything that can be pressed or typed in. */
export const CONTROL = `:is(button, input, select, textarea, summary):not([tabindex="-1"]), ${OPTION}`;

const TABBABLE = `${CONTROL}, a[href], [tabindex="0"]`;

export function topLayer(): Element {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
}

/** What can take the focus now, in the order of the page. */
export function focusables(selector: string, within = topLayer()): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)].filter(
    (control) => control.checkVisibility() && !control.matches(':disabled'),
  );
}

export function isTextBox(target: unknown): target is HTMLInputElement {
  const selector = 'textarea, input:not([type=radio], [type=checkbox])';
  return target instanceof Element && target.matches(selector);
}

/** Each screen and dialog marks with `data-home` where its keys should go. */
export function findHome(): HTMLElement | undefined {
  return focusables('[data-home]')[0];
}

/** With large text the page scrolls. Moving it as little as possible keeps the hands in view. */
export function focusInView(element?: HTMLElement): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest' });
}

export function focusHome(): void {
  focusInView(findHome());
}

export function rescueFocus(): void {
  if (document.activeElement === document.body) focusHome();
}

/** The control before or after the focused one, wrapping round. */
export function nextOf(controls: readonly HTMLElement[], step: number): HTMLElement | undefined {
  const from = controls.indexOf(document.activeElement as HTMLElement);
  return controls.at(from < 0 && step < 0 ? -1 : (from + step) % controls.length);
}

/** The nearest control of the row above or below the focused one, wrapping round. */
export function nextRowOf(controls: readonly HTMLElement[], step: number): HTMLElement | undefined {
  const from = (document.activeElement ?? document.body).getBoundingClientRect();
  const others = controls
    .map((control) => {
      const to = control.getBoundingClientRect();
      const across = Math.abs(to.x + to.width / 2 - (from.x + from.width / 2));
      return { control, to, ahead: Math.round(to.y - from.y) * step, across };
    })
    .filter(({ to }) => !areInOneRow(from, to))
    .sort((a, b) => a.ahead - b.ahead || a.across - b.across);
  return (others.find(({ ahead }) => ahead > 0) ?? others[0])?.control;
}

export function areInOneRow(a: DOMRect, b: DOMRect): boolean {
  const middleGap = Math.abs(a.y + a.height / 2 - (b.y + b.height / 2));
  return middleGap < Math.max(a.height, b.height) / 2;
}

export function moveFocus(
  step: number,
  within = topLayer(),
  selector = TABBABLE,
): HTMLElement | undefined {
  const next = nextOf(focusables(selector, within), step);
  next?.focus();
  return next;
}

/** Lets Tab and Enter alone choose any option. A date keeps Tab for its own day, month and year. */
export function reachEveryOption(event: KeyboardEvent): void {
  const { key, shiftKey, target, defaultPrevented } = event;
  if (defaultPrevented || isChord(event) || !(target instanceof HTMLElement)) return;
  if (key === 'Enter' && target.matches('[type=radio]:not(:checked), [type=checkbox]')) {
    event.preventDefault();
    target.click();
  } else if (key === 'Tab' && target.matches(TABBABLE) && !target.matches('[type=date]')) {
    const next = nextOf(focusables(TABBABLE), shiftKey ? -1 : 1);
    if (!target.matches(OPTION) && !next?.matches(OPTION)) return;
    event.preventDefault();
    next?.focus();
    if (isTextBox(next)) next.select();
  }
}

export const ARROW_STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Forward or back. Where the layout is mirrored, left is forward. */
export function arrowStep({ key }: KeyboardEvent, group: Element): number | undefined {
  const step = ARROW_STEPS[key];
  const mirrored = step && /Left|Right/.test(key) && getComputedStyle(group).direction === 'rtl';
  return mirrored ? -step : step;
}

/** An attachment: the arrow keys walk through the buttons or radio buttons inside. */
export function arrowKeys(group: HTMLElement): void {
  group.addEventListener('keydown', (event) => {
    const step = arrowStep(event, group);
    if (!step) return;
    event.preventDefault();
    const next = moveFocus(step, group, 'button, [type=radio]');
    if (next instanceof HTMLInputElement) next.click();
  });
}

/**
 * An attachment for buttons in rows. Left and right go on to the next row at the end of one. Up and
 * down go to the nearest button of the row above or below, wrapping round.
 */
export function arrowKeysByLayout(group: HTMLElement): void {
  group.addEventListener('keydown', (event) => {
    const step = arrowStep(event, group);
    if (!step || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const next = /Left|Right/.test(event.key) ? nextOf : nextRowOf;
    next(focusables('button', group), step)?.focus();
  });
}
