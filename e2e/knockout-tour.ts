import { type App, expect } from './app';

/** From the menu through a knockout of 18, whose bracket comes in parts, and one of two. */
export async function knockoutTour(app: App, see: (where: string) => Promise<void>) {
  const at = async (where: string, button: string | RegExp) => {
    await expect(app.button(button).first()).toBeVisible();
    await see(`knockout ${where}`);
  };
  const draw = async (...names: string[]) => {
    await app.enter(...names);
    await app.page.getByLabel('Wins needed in each match').fill('1');
  };
  const clear = async () => {
    await app.button('New knockout').click();
    await app.press('Tab', 'Enter');
    await expect(app.button('Make the bracket')).toBeVisible();
  };

  await app.button('Knockout').click();
  await at('with nobody', 'Make the bracket');
  await draw(
    ...'Ada Bo Cy Di Eli Fay Gus Hana Ivo Jo Kim Lu Max Noor Oli Pia Quin Rosalind-Maximiliane'.split(
      ' ',
    ),
  );
  await at('names', 'Remove Ada');
  await app.press('Enter');
  await at('bracket', 'Part 2');
  await app.press('Enter');
  await expect(app.page.getByText('First to 1 win')).toBeVisible();
  await see('knockout tie');
  await app.press('Escape');
  await clear();

  await draw('Ada', 'Bo');
  await app.press('Enter', 'Enter', 'a', 'k');
  await at('final', 'Crown the champion');
  await app.press('Enter');
  await at('champion', 'Show the bracket');
  await app.press('Enter');
  await clear();
  await app.press('Escape');
}
