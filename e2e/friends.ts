import { type App, expect } from './app';

/** Plays two friends' rounds, each given as its keys, and waits out each "shoot". */
export async function shoot(app: App, ...rounds: string[]) {
  for (const keys of rounds) {
    await app.press(...keys);
    await expect(app.page.locator('.beating')).toHaveCount(2);
    await expect(app.page.locator('[data-verdict]')).toBeVisible();
  }
}
