import type { Box } from './bounds';

interface Display {
  bounds: Box;
  /** A laptop's own panel. */
  internal: boolean;
}

export interface Situation {
  displays: readonly Display[];
  /** The one that the main window is on. */
  teachers: Display;
  /** Wayland lets no app say where a window goes. */
  canPlaceWindows: boolean;
  kiosk: boolean;
  /** Missing until the teacher has chosen, or a second display has been found. */
  wantsOwnWindow?: boolean;
}

/** Over the main window, in an ordinary window beside it, or filling another display. */
export type Placement = { in: 'mainWindow' } | { in: 'window' } | { in: 'display'; bounds: Box };

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export function placeSlides(situation: Situation): Placement {
  const { displays, teachers, canPlaceWindows, kiosk, wantsOwnWindow } = situation;
  if (wantsOwnWindow === false) return { in: 'mainWindow' };
  // A mirror lies on the teacher's display. A laptop's panel is no wall, even if it is the free one.
  const wall = displays.find(
    ({ bounds, internal }) => !internal && !overlap(bounds, teachers.bounds),
  );
  if (wall && canPlaceWindows) return { in: 'display', bounds: wall.bounds };
  // An ordinary window would be a way out of a kiosk.
  return { in: wantsOwnWindow && !kiosk ? 'window' : 'mainWindow' };
}
