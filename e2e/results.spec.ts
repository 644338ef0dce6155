import { cpSync, readFileSync } from 'node:fs';
import { type App, expect, test } from './app';
import { storeLesson } from './results-sample';

const statusOf = (app: App) => app.page.getByRole('status').first();
const choose = (app: App, name: string, option: string) =>
  app.page.getByRole('combobox', { name }).selectOption(option);

test('results pool a lesson, keep other kinds apart and have a table for the chart', async ({
  computer,
}) => {
  for (const name of ['lessons', 'state.json'])
    cpSync(`fixtures/version-1/${name}`, computer.path(name), { recursive: true });
  const app = await computer.launch();
  await app.enter('Newcomer');
  await app.activate('Results');
  await app.activate('Show the statistics');
  await expect(app.page.getByText('No rounds here yet')).toBeVisible();
  await app.press('ArrowRight', 'ArrowRight');
  await expect(statusOf(app)).toContainText('3 rounds · Fair computer');
  await expect(app.page.getByRole('cell', { name: '1 Win. Rock smashes scissors.' })).toBeVisible();
  await expect(app.page.getByRole('row', { name: 'Wins 1/3 33.3%' })).toBeVisible();
  await expect(app.page.getByRole('region', { name: 'Is this computer fair?' })).toContainText(
    'Too few rounds to tell.',
  );
  await expect(app.page.getByRole('table', { name: 'Players' }).getByRole('rowheader')).toHaveText([
    'Ada',
    'Matt',
  ]);

  await app.tabTo(app.page.getByRole('checkbox', { name: 'Table' }));
  await app.press('Space');
  await expect(app.page.getByRole('row', { name: '2 50.0% 50.0% 0.0%' })).toBeVisible();
  await app.activate('Matt');
  await expect(app.page.getByRole('dialog').getByRole('listitem').first()).toContainText('Round 1');
  await app.press('Escape');
  await app.activate('Mystery: 1 round');
  await expect(statusOf(app)).toContainText('may be unfair');
});

test('a teacher opens past lessons, compares, projects and prints', async ({ computer }) => {
  storeLesson(computer, { day: '2026-03-02', className: '7B', opponent: 'mystery' });
  storeLesson(computer, { day: '2026-03-09', className: '7C', opponent: 'mystery' });
  const app = await computer.launch();
  const { page } = app;
  await app.resize(1024, 768);
  await app.openTeacher('Results');
  await choose(app, 'Whose rounds', 'Between two dates');
  await expect(statusOf(app)).toContainText('560 rounds · Mystery');
  await page.getByLabel('From').fill('2026-03-03');
  await expect(statusOf(app)).toContainText('280 rounds');

  await choose(app, 'Whose rounds', 'Mar 2, 2026 · 7B · Chance with 7B');
  await expect(page.getByText('The opponent’s moves followed a pattern.')).toBeVisible();
  const comparison = page.getByRole('region', { name: 'Side by side' });
  await page.getByRole('checkbox', { name: 'Compare' }).check();
  await app.button('Two groups').click();
  await app.button('Split in half').click();
  await app.button('Save and compare').click();
  await expect(comparison).toContainText(/Group A · 14 pupils.*Group B · 14 pupils/s);
  await choose(app, 'Compare with', '7C');
  await expect(comparison).toContainText(/Chance with 7B · 28 pupils.*7C · 28 pupils/s);

  async function expectPdf(opener: string, sheet: string, paper?: string) {
    const path = computer.path(`${sheet.slice(0, 3)}.pdf`);
    await app.chooseFile(path);
    await app.button(opener).click();
    if (paper) await page.getByLabel(paper).check();
    await app.button(sheet).first().click();
    await expect(page.getByText(path)).toBeVisible();
    expect(readFileSync(path, 'latin1').match(/MediaBox \[0 0 \d+/g)).toEqual([
      'MediaBox [0 0 595',
    ]);
  }
  await expectPdf('Save as PDF', 'Report of these results', 'A4');

  await app.button('Show the slides').click();
  await expect(statusOf(app)).toContainText('280 rounds');
  for (let slide = 0; slide < 8; slide += 1) {
    await expect(page.getByText(`${slide + 1}/8`, { exact: true })).toBeVisible();
    await expect(page.locator('main')).not.toContainText('Pupil 1');
    const spill = await page
      .locator('.slide')
      .evaluate((box) => box.scrollHeight - box.clientHeight);
    expect(spill).toBeLessThanOrEqual(1);
    await app.press('ArrowRight');
  }
  await page.getByRole('checkbox', { name: 'Names' }).check();
  await expect(page.getByText('Pupil 17').first()).toBeVisible();
  await app.press('Escape');
  await app.expectScreen('Teacher’s area');

  await app.goTo('This lesson');
  await page.getByRole('radio', { name: 'Can you be random?' }).check();
  await expectPdf('Worksheet', 'Can you be random?');
});
