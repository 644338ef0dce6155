import { type App, expect } from './app';

const SLIDES = [
  'Side by side',
  'Wins for each pupil',
  'How close to one third?',
  'Getting closer to one third',
  'The nine ways a round can go',
  'What the opponent played next',
  'What the player played next',
  /fair/,
];

/** From the menu, after a few matches, through every picture and dialog of Results and back. */
export async function resultsTour(app: App, see: (where: string) => Promise<void>) {
  const { page } = app;
  const stop = async (where: string, text: string) => {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
    await see(where);
  };

  await app.button('Results').click();
  await stop('a player’s record', 'Your favourite shape');
  await app.press('Enter');
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('Fair computer');
  await expect(page.getByRole('status').first()).toContainText('Fair computer');
  await stop('a player’s results', 'What came next');
  await app.button('Look at a match again').click();
  await stop('a match again', 'move is on top');
  await app.press('Escape');
  await page.getByLabel('Everyone today').check();
  await page.getByRole('checkbox', { name: 'Table' }).check();
  await page.getByText('How is this worked out?').last().click();
  await stop('a lesson’s results, as tables', 'Players');
  await app.press('Escape');

  await app.openTeacher('Results');
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('Fair computer');
  await stop('the teacher’s results', 'What came next');
  await app.button('Save as PDF').click();
  await stop('printing', 'Report of these results');
  await app.press('Escape');
  await page.getByRole('checkbox', { name: 'Compare' }).check();
  await app.button('Two groups').click();
  await app.button('Split in half').click();
  await stop('two groups', 'Neither');
  await app.button('Save and compare').click();
  const other = page.getByRole('combobox', { name: 'Compare with' });
  await other.focus();
  await other.selectOption('Between two dates');
  await stop('a comparison', 'One pupil');

  await app.button('Show the slides').click();
  for (const slide of SLIDES) {
    await app.expectScreen(slide);
    await expect(page.getByRole('status').first()).toContainText('rounds');
    await see(`projector: ${slide}`);
    await app.press('ArrowRight');
  }
  await app.press('Escape');
  await app.expectScreen('Teacher’s area');
  await app.press('Escape');
  await expect(app.button('Say goodbye')).toBeVisible();
}
