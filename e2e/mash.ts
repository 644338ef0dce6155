import { seededRandom } from '../src/main/game/seeded';
import type { App } from './app';

const KEYS = [
  ...'1231230rpsynadjkl= ',
  ...Array(8).fill('Enter'),
  ...Array(5).fill('Tab'),
  ...[
    'Escape',
    'Backspace',
    'Shift+Tab',
    'ArrowUp',
    'ArrowDown',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
  ],
  ...[
    'F1',
    'F5',
    'F11',
    'F12',
    'PageDown',
    'ContextMenu',
    'Alt+F4',
    'Control+Shift+I',
    'Control+,',
  ],
  ...['Control+w', 'Control+q', 'Control+r', 'Control+-', 'Control+a', 'Control+z'],
];

/** Leans on the keyboard, the same way for the same seed. There is no 4, 6 or 8, so no PIN. */
export async function mash(app: App, keys: number, seed: number): Promise<void> {
  const random = seededRandom(seed);
  for (let pressed = 0; pressed < keys; pressed += 1) await app.press(KEYS[random(KEYS.length)]);
}
