import { type App, expect } from './app';

type See = (where: string) => Promise<void>;

async function open(app: App, place: string) {
  await app.button(new RegExp(`^${place}`)).click();
  await app.expectScreen(place);
}

async function backToMenu(app: App) {
  await app.press('Escape');
  await app.expectScreen(/Hello/);
}

/** Presses a button of the open dialog. */
export async function pick(app: App, name: string | RegExp) {
  await app.page.getByRole('dialog').getByRole('button', { name }).first().click();
}

/** Dizzy's first move shows the rest. One key too many is pressed, as a child would. */
export async function beatDizzy(app: App) {
  await expect(app.page.locator('.speech')).toHaveText('Round and round and round I go!');
  await app.press('1');
  await app.expectRounds(1);
  const shape = (await app.view()).game?.round?.hands.opponent;
  const first = ['paper', 'scissors', 'rock'].indexOf(`${shape}`);
  await app.press(...'123123123123'.slice(first, first + 10));
  await expect(app.button('What beats my last move')).toBeVisible();
}

async function workshop(app: App, see: See) {
  await open(app, 'Build a robot');
  await expect(app.field).toBeFocused();
  await see('a new robot');
  await app.field.fill('Paper Tiger');
  await app.button('Add a rule').click();
  await see('choosing when');
  await pick(app, 'Always');
  await see('choosing what to play');
  await pick(app, 'Paper');
  await app.button('Add a rule').click();
  await pick(app, 'If I lost');
  await pick(app, 'Their favourite');
  await expect(app.page.getByRole('main').getByText('I will never use').first()).toBeVisible();
  await see('a rule that is never reached');
  await app.button('Remove this rule').first().click();
  await app.button('Remove this rule').first().click();
  await app.button('Delete').click();
  await see('deleting a robot');
  await app.press('Escape');

  await app.button('Watch it play').click();
  await expect(app.page.getByRole('dialog')).toBeVisible();
  await see('choosing a rival');
  await pick(app, 'Paper Tiger');
  await app.button('One round').click();
  await expect(app.page.locator('li[aria-current=true]')).toHaveCount(2);
  await see('watching robots');
  await app.press('Escape');

  await app.button('New robot').click();
  await expect(app.field).toHaveValue(/^Robot/);
  await app.field.fill('Bolt');
  await app.button('Delete').click();
  await pick(app, 'Delete');
  await expect(app.field).toHaveValue('Paper Tiger');
  await app.button('All robots').click();
  await expect(app.page.getByRole('dialog')).toContainText('Bring back a deleted robot');
  await see('all robots');
  await pick(app, 'Bolt');
  await expect(app.field).toHaveValue('Bolt');
  await backToMenu(app);
}

async function ladder(app: App, see: See) {
  await open(app, 'Robot ladder');
  await expect(app.button('Play it myself')).toBeFocused();
  await see('the ladder');
  await app.page.getByRole('radio', { name: /^Rocky/ }).check();
  await app.button('Send my robot').click();
  await pick(app, 'Paper Tiger');
  await app.button('Skip to the end').click();
  await see('a robot that has climbed');
  await app.button('Next: Dizzy').click();
  await expect(app.page.getByRole('main').getByText('Rocky’s secret')).toBeVisible();
  await see('a beaten robot’s rules');
  await app.button('Send my robot').click();
  await pick(app, 'Paper Tiger');
  await app.button('Skip to the end').click();
  await see('a robot that has failed');
  await app.button('Change my robot').click();
  await expect(app.field).toHaveValue('Paper Tiger');
  await backToMenu(app);
  await open(app, 'Robot ladder');
  await app.button('Play it myself').click();
  await expect(app.page.getByLabel('Sealed pick')).toBeVisible();
  await see('a match against a robot');
  await app.press(...'1'.repeat(10), 'Enter', ...'1'.repeat(10));
  await expect(app.page.getByRole('main').getByText('Hint:')).toBeVisible();
  await see('a missed goal and its hint');
  await app.press('Escape');
  await expect(app.button('Play it myself')).toBeFocused();
  await see('the ladder with a hint');
  await app.page.getByRole('radio', { name: /^Rocky/ }).check();
  await app.button('Play it myself').click();
  await app.press(...'2'.repeat(10));
  await expect(app.button('Next: Dizzy')).toBeVisible();
  await see('a star');
  await app.button('Next: Dizzy').click();
  await beatDizzy(app);
  await see('picking a robot’s rule');
  await app
    .button(/last move|favourite shape/)
    .filter({ hasNotText: 'What beats my last move' })
    .first()
    .click();
  await expect(app.page.getByRole('main').getByText('that rule would have')).toBeVisible();
  await see('a wrong rule');
  await app.press('Escape');
  await app.expectScreen('Robot ladder');
  await backToMenu(app);
}

async function league(app: App, see: See) {
  await open(app, 'League');
  await expect(app.page.getByRole('main').getByText('Whose robot will win?')).toBeVisible();
  await see('before the league');
  await app.button('Robots:').click();
  await see('choosing who takes part');
  await app.press('Escape');
  await app.button('Play the league').click();
  await expect(app.page.getByRole('main').getByText(/wins!|is shared/)).toBeVisible({
    timeout: 20_000,
  });
  await see('the league');
  await backToMenu(app);
}

async function lab(app: App, see: See) {
  await open(app, 'Chance lab');
  await see('the empty lab');
  await app.page.getByRole('combobox').first().selectOption({ label: 'My own mix' });
  await app.page.getByRole('combobox').nth(1).selectOption({ label: 'Paper Tiger' });
  await app.button('Simulate').click();
  await expect(app.page.getByRole('main').getByText('Simulated 1,000 rounds')).toBeVisible();
  await see('the lab');
  await backToMenu(app);
}

/** From the menu to the menu, through every screen and dialog of the robots and the lab. */
export async function robotsTour(app: App, see: See) {
  await open(app, 'League');
  await expect(app.button('Build a robot')).toBeFocused();
  await see('a league with too few robots');
  await backToMenu(app);
  for (const part of [workshop, ladder, league, lab]) await part(app, see);
}
