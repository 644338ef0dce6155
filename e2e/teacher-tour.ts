import { type App, expect } from './app';
import { classListsTour } from './class-lists-tour';

/** From the menu through every section and dialog of the teacher's area. Somebody must have played. */
export async function teacherTour(app: App, see: (where: string) => Promise<void>) {
  const { page } = app;
  const at = async (where: string, text: string | RegExp) => {
    await expect(page.getByText(text).last()).toBeAttached();
    await see(`teacher’s ${where}`);
  };
  const dialog = async (button: string, text: string) => {
    await page.getByRole('button', { name: button, exact: true }).last().click();
    await at(button, text);
  };

  await app.openTeacher();
  await page.getByLabel('Pupils start at').selectOption('Match');
  await page.getByLabel('Match opponent').selectOption('Mystery');
  await at('lesson', 'Pause everyone');
  await dialog('Worksheet', 'Letter');
  await app.press('Escape');
  await dialog('Start a knockout', 'Wins needed');
  await app.press('Escape');

  await app.goTo('Lessons');
  await at('lessons', 'Current');
  await dialog('More…', 'Export rounds');
  await dialog('Delete', 'can’t be undone');
  await app.press('Escape');

  await app.press('F1');
  await at('manual', 'For technicians');
  await app.press('Escape');

  await app.goTo('Pupils');
  await classListsTour(app, see);
  await at('pupils', 'Zoë Roy');
  await page
    .getByRole('listitem')
    .filter({ hasText: /\d\d rounds/ })
    .getByRole('button', { name: 'Open' })
    .first()
    .click();
  await at('pupil', 'Leave out');
  await dialog('Move', 'Who played this match?');
  await app.press('Escape');
  await dialog('Picture and access', 'Read aloud');
  await app.press('Escape');
  await dialog('Merge', 'is the same child as');
  await app.press('Escape');
  await dialog('Delete this pupil', 'from every lesson');
  await app.press('Escape', 'Escape');

  for (const [section, text] of [
    ['Room', 'First, on your computer'],
    ['Games', 'Games that pupils can play'],
    ['Look and sound', 'Text size'],
    ['Backups', 'Save a backup'],
    ['Kiosk mode', 'Set a PIN'],
  ]) {
    await app.goTo(section);
    await at(section, text);
  }
  await dialog('Set a PIN', 'New PIN');
  await app.press('Escape', 'Escape');
}
