import { type App, expect } from './app';

type See = (where: string) => Promise<void>;

async function begin(app: App, opponent: string, rules: string, see?: See) {
  await app.button(/^Match/).click();
  for (const name of [opponent, '\\d+ rounds?', rules])
    await app.page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  await app.page.getByLabel('How many rounds?').fill('10');
  await see?.('set-up with other rules');
  await app.button('Start the match').click();
  await expect(app.field).toBeFocused();
}

async function backToMenu(app: App) {
  await app.press('Escape');
  await app.expectScreen(/Hello/);
}

async function playAndLookBack(app: App, see: See, rules: string, keys: string, chart: string) {
  await app.press(...keys);
  await app.expectRounds(keys.length);
  await see(rules);
  await app.press('F1');
  await see(`help with ${rules}`);
  await app.press('Escape');
  await backToMenu(app);
  await app.button('Results').click();
  await app.button('Statistics').click();
  await expect(app.page.getByRole('heading', { name: chart })).toBeVisible();
  await see(`results of ${rules}`);
  await backToMenu(app);
}

/** From the menu to the menu, through Lizard-Spock and Points. */
export async function otherRulesTour(app: App, see: See) {
  await begin(app, 'Friend', 'Lizard-Spock', see);
  await app.enter('Bo');
  await expect(app.button('Spock')).toHaveCount(2);
  await see('friends at Lizard-Spock');
  await backToMenu(app);
  await begin(app, 'Fair', 'Lizard-Spock');
  await playAndLookBack(app, see, 'Lizard-Spock', '12345', 'The 25 ways');
  await begin(app, 'Fair', 'Points');
  await playAndLookBack(app, see, 'Points', '123', 'Points a round');
}
