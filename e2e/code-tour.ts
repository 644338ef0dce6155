import { type App, expect } from './app';

type See = (where: string) => Promise<void>;

export const litLines = (app: App) => app.page.locator('[aria-current=step]');

const fixes = (app: App) => app.page.getByRole('application', { name: 'Which fix will work?' });

export async function pointTo(app: App, code: string) {
  await app.page.getByRole('option', { name: code }).first().click();
  await app.button('The bug is in line').click();
}

export async function fixWith(app: App, code: string) {
  await fixes(app).getByRole('button', { name: code }).click();
  await expect(app.button('Run it')).toBeFocused();
}

async function exercises(app: App, look: See) {
  // With large text the program lies below the game, which must still fit the first screenful.
  const see = (where: string) => app.page.evaluate(() => scrollTo(0, 0)).then(() => look(where));
  await app.button(/^Classic/).click();
  await app.button('See the code').click();
  await expect(litLines(app)).toBeVisible();
  await app.press(...Array(9).fill('PageDown'));
  await expect(app.page.getByRole('img', { name: 'sealed' })).toBeVisible();
  await see('Classic in Python');
  await app.press('Escape');
  await app.button(/^Numbers/).click();
  await app.page.getByRole('radio', { name: 'Java' }).check();
  await expect(litLines(app)).toContainText('java.util');
  await see('Numbers in Java');
  await app.press('Escape');
  await app.button(/^Is it/).click();
  await app.enter('- 345');
  await expect(litLines(app)).toContainText('isdigit');
  await see('the line that refuses an answer');
  await app.button('See the code').click();
  await app.press('Escape');
}

async function bugHunt(app: App, see: See) {
  const main = app.page.getByRole('main');
  await app.button('Bug hunt').click();
  await expect(app.button('Bug 1')).toBeFocused();
  await see('the six bugs');
  await app.button('Bug 3').click();
  await expect(app.button('Run it')).toBeFocused();
  await see('a broken game');
  await app.press('Enter');
  await pointTo(app, 'randint');
  await expect(main.getByText('Clue:')).toBeVisible();
  await see('a wrong line');
  await pointTo(app, 'computer == "paper"');
  await expect(fixes(app)).toBeVisible();
  await see('choosing a fix');
  await fixWith(app, '"paper" or computer');
  await app.press('Enter');
  await expect(app.button('Try another fix')).toBeFocused();
  await see('a fix that fails');
  await app.press('Enter');
  await fixWith(app, '"paper" and computer == "rock"');
  await app.press('Enter');
  await expect(app.button('Next bug')).toBeFocused();
  await see('a caught bug');
  await app.press('Escape');
  await expect(main.getByText('1 of 6')).toBeVisible();
  await see('a bug in its jar');
  await app.press('Escape');
}

async function robot(app: App, see: See) {
  await app.button(/^Build a robot/).click();
  await app.button('See the code').click();
  await app.page.getByRole('group', { name: 'Play a round' }).getByText('Paper').click();
  await expect(litLines(app).last()).toContainText('return');
  await see('a robot as Python');
  await app.press('Escape');
}

/** From the menu to the menu, through everything that shows a program. */
export async function codeTour(app: App, see: See) {
  for (const part of [exercises, bugHunt, robot]) {
    await part(app, see);
    await app.expectScreen(/Hello/);
  }
}
