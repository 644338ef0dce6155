const TABBABLE =
  ':is(button, input, select, textarea, summary):not([tabindex="-1"]), [tabindex="0"]';

function topLayer(): Element {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
}

/** Each screen and dialog marks with `data-home` where its keys should go. */
export function focusHome(): void {
  const homes = [...topLayer().querySelectorAll<HTMLElement>('[data-home]')];
  const home = homes.find((candidate) => candidate.checkVisibility());
  // With large text the page scrolls. Moving it as little as possible keeps the hands in view.
  home?.focus({ preventScroll: true });
  home?.scrollIntoView({ block: 'nearest' });
}

export function rescueFocus(): void {
  if (document.activeElement === document.body) focusHome();
}

/** Focuses the control before or after the focused one, wrapping round. */
export function moveFocus(
  step: number,
  within = topLayer(),
  selector = TABBABLE,
): HTMLElement | undefined {
  const controls = [...within.querySelectorAll<HTMLElement>(selector)].filter(
    (control) => control.checkVisibility() && !control.matches(':disabled'),
  );
  const from = controls.indexOf(document.activeElement as HTMLElement);
  const next = controls.at(from < 0 && step < 0 ? -1 : (from + step) % controls.length);
  next?.focus();
  return next;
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
    if (/Left|Right/.test(event.key)) return void moveFocus(step, group, 'button');

    const from = event.target.getBoundingClientRect();
    const others = [...group.querySelectorAll('button')]
      .map((button) => {
        const to = button.getBoundingClientRect();
        const across = Math.abs(to.x + to.width / 2 - (from.x + from.width / 2));
        return { button, ahead: Math.round(to.y - from.y) * step, across };
      })
      .filter(({ ahead }) => ahead !== 0)
      .sort((a, b) => a.ahead - b.ahead || a.across - b.across);
    (others.find(({ ahead }) => ahead > 0) ?? others[0])?.button.focus();
  });
}
