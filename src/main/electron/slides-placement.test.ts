import { expect, it } from 'vitest';
import { placeSlides } from './slides-placement';

const display = (x, internal = false) => ({
  bounds: { x, y: 0, width: 1000, height: 700 },
  internal,
});
const [LAPTOP, RIGHT, LEFT, MIRROR] = [display(0, true), display(1000), display(-1000), display(0)];
const HERE = { in: 'mainWindow' };
const WINDOW = { in: 'window' };
const on = ({ bounds }) => ({ in: 'display', bounds });

it.each([
  ['one display', [LAPTOP], {}, HERE],
  ['one display, and a window is asked for', [LAPTOP], { wantsOwnWindow: true }, WINDOW],
  ['a projector', [LAPTOP, RIGHT], {}, on(RIGHT)],
  ['a projector on the left, listed first', [LEFT, LAPTOP], {}, on(LEFT)],
  ['a desktop and a projector', [MIRROR, RIGHT], { teachers: MIRROR }, on(RIGHT)],
  ['a projector that is not wanted', [LAPTOP, RIGHT], { wantsOwnWindow: false }, HERE],
  ['a projector that mirrors the laptop', [LAPTOP, MIRROR], {}, HERE],
  ['the main window on the projector', [LAPTOP, RIGHT], { teachers: RIGHT }, HERE],
  ['a kiosk with a projector', [LAPTOP, RIGHT], { kiosk: true }, on(RIGHT)],
  ['a kiosk whose projector has gone', [LAPTOP], { kiosk: true, wantsOwnWindow: true }, HERE],
  ['Wayland', [LAPTOP, RIGHT], { canPlaceWindows: false }, HERE],
  [
    'Wayland, and a window is asked for',
    [LAPTOP, RIGHT],
    { canPlaceWindows: false, wantsOwnWindow: true },
    WINDOW,
  ],
])('places the slides with %s', (_, displays, more, placement) => {
  const usual = { teachers: LAPTOP, canPlaceWindows: true, kiosk: false };
  expect(placeSlides({ ...usual, displays, ...more })).toEqual(placement);
});
