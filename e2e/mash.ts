import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { pickOne } from '../src/main/game/random';
import { seededRandom } from '../src/main/game/seeded';
import { type Computer, expect } from './app';

/** In xdotool's names. There is no 4, 6 or 8, so the PIN can't come up. */
const KEYS =
  `1 2 3 1 2 3 0 r p s y n a d j k l equal space Return Return Return Return Return Return
  Tab Tab Tab Tab shift+Tab Escape Escape BackSpace Up Down Down Down Left Right Next Menu
  F1 F5 F11 F12 alt+F4 ctrl+shift+i ctrl+comma ctrl+w ctrl+q ctrl+r ctrl+minus ctrl+a ctrl+z`.split(
    /\s+/,
  );
const BATCH = 250;

/** Leans on a kiosk's real keyboard, the same way each time. Gives the rounds that got played. */
export async function mashKiosk(computer: Computer, keys: number): Promise<number> {
  const app = await computer.launchKiosk();
  const random = seededRandom(1);
  for (let pressed = 0; pressed < keys; pressed += BATCH) {
    const batch = Array.from({ length: BATCH }, () => pickOne(KEYS, random));
    await promisify(execFile)('xdotool', ['key', '--delay', '4', ...batch]);

    await expect(app.page.locator('body :focus')).toBeVisible();
    await expect(app.page.getByRole('heading', { level: 1, name: 'Teacher' })).toHaveCount(0);
    const windows = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.isFullScreen()),
    );
    expect(windows).toEqual([true]);
  }
  expect(computer.pageErrors).toEqual([]);
  expect(readFileSync(computer.path('roshambo.log'), 'utf8')).not.toMatch(/failed|page/);
  return computer.storedRounds().length;
}
