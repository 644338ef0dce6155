import { on } from 'svelte/events';
import { isTextBox } from '../input/focus';

const HOLD_MS = 2_000;

/** Space held down in an empty text box is no typing. It is all that a child with a switch can do. */
export function onSpaceHeld(held: () => void): () => void {
  let timer: number | undefined;
  const letGo = (): void => clearTimeout(timer);
  const stops = [
    on(window, 'keydown', ({ key, target }) => {
      letGo();
      if (key === ' ' && isTextBox(target) && target.value.trim() === '')
        timer = window.setTimeout(held, HOLD_MS);
    }),
    on(window, 'keyup', letGo),
    on(window, 'blur', letGo),
    letGo,
  ];
  return () => stops.forEach((stop) => stop());
}
