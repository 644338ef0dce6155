import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { pickOne } from '../src/main/game/random';
import { seededRandom } from '../src/main/game/seeded';
import { type Computer, expect, PIN } from './app';

/** In xdotool's names. There is no 4, 6 or 8, so the PIN can't come up. */
const KEYS =
  `1 2 3 1 2 3 0 r p s y n a d j k l equal space Return Return Return Return Return Return
  Tab Tab Tab Tab shift+Tab Escape Escape BackSpace Up Down Down Down Left Right Next Menu
  F1 F5 F11 F12 alt+F4 ctrl+shift+i ctrl+comma ctrl+w ctrl+q ctrl+r ctrl+minus ctrl+a ctrl+z`.split(
    /\s+/,
  );
const BATCH = 125;
/** Chance alone would seldom get this far down the menu. */
const PLACES = ['menu', 'ladder', 'build', 'league', 'knockout', 'results', 'lab'];

/** A kiosk in this language, on a class folder, at its welcome. */
export async function launchRoomKiosk(computer: Computer, language: string, ...flags: string[]) {
  computer.setUpRoom();
  // Mashing can turn on Read aloud, which must not start this machine's own speech-dispatcher.
  Object.assign(computer.env, {
    SPEECHD_ADDRESS: `unix_socket:${computer.path('none')}`,
    SPEECHD_CMD: '/bin/false',
  });
  const app = await computer.launch('--kiosk', `--language=${language}`, ...flags);
  await app.enter(PIN, PIN);
  await expect(app.page.locator('[type=password]')).toHaveCount(0);
  return app;
}

/** Leans on a kiosk's real keyboard, the same way each time. Gives the rounds that got played. */
export async function mashKiosk(
  computer: Computer,
  keys: number,
  language = 'en',
): Promise<number> {
  const app = await launchRoomKiosk(computer, language);
  const random = seededRandom(1);
  for (let batch = 0; batch * BATCH < keys; batch += 1) {
    await promisify(execFile)('xdotool', [
      'key',
      '--delay',
      '4',
      ...Array.from({ length: BATCH }, () => pickOne(KEYS, random)),
    ]);

    await expect(app.page.locator('body :focus')).toBeVisible();
    const view = await app.view();
    expect(view.computer).toMatchObject({ kiosk: true, teacherOpen: false });
    const windows = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.isFullScreen()),
    );
    expect(windows).toEqual([true]);
    await app.command('act', {
      turn: view.turn,
      action: { type: 'go', place: PLACES[batch % PLACES.length] },
    });
  }
  expect(computer.pageErrors).toEqual([]);
  expect(readFileSync(computer.path('roshambo.log'), 'utf8')).not.toMatch(/failed|page/);
  return computer.storedRounds().length;
}
