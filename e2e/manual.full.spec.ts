import { writeFileSync } from 'node:fs';
import { type App, expect, PIN, test } from './app';
import { expectAccessible, expectLaidOut } from './looks';

const heading = (app: App, name: string) =>
  app.page.getByRole('article').getByRole('heading', { name, exact: true });
const link = (app: App, name: string) => app.page.getByRole('link', { name }).first();

test('F1 in the teacher’s area opens the manual, which is read by keyboard alone', async ({
  computer,
}) => {
  const app = await computer.launch();
  const requests = [];
  app.page.on('request', (request) => requests.push(request.url()));
  await app.openTeacher();
  await app.page.getByLabel('Lesson name').fill('Half typed');
  expect(requests.join()).not.toContain('Manual');

  await app.press('F1');
  await expect(heading(app, 'The Roshambo manual')).toBeFocused();
  expect(requests.join()).toContain('Manual');
  await app.tabTo(link(app, 'When something goes wrong'));
  await app.press('Enter');
  await expect(heading(app, 'When something goes wrong')).toBeFocused();
  await expectAccessible(app, 'a page of the manual');

  await app.tabTo(link(app, 'reset it'));
  await app.press('Enter');
  await expect(heading(app, 'If the PIN is forgotten')).toBeFocused();
  await expect(heading(app, 'If the PIN is forgotten')).toBeInViewport();
  expect(app.page.url()).toBe('app://roshambo/');

  await app.press('Escape');
  await expect(app.page.getByLabel('Lesson name')).toBeFocused();
  await expect(app.page.getByLabel('Lesson name')).toHaveValue('Half typed');

  await app.press('F1');
  await expect(heading(app, 'If the PIN is forgotten')).toBeInViewport();
  await app.activate(/^Back$/);
  await expect(link(app, 'reset it')).toBeFocused();
  await app.press('End');
  await expect(app.page.getByRole('article').locator('> :last-child')).toBeInViewport();
});

test('the manual stays English and left to right, and every page fits at 200%', async ({
  computer,
}) => {
  computer.store({ textSize: 200 });
  const app = await computer.launch('--language=ar');
  await app.resize(1024, 768);
  await app.press('ControlOrMeta+,');
  await expect(app.page.getByRole('navigation')).toBeVisible();
  await app.press('F1');
  const article = app.page.getByRole('article');
  await expect(article).toHaveAttribute('lang', 'en');
  await expect(article).toHaveCSS('direction', 'ltr');

  const dialog = app.page.getByRole('dialog');
  const titles = await article.getByRole('link').allTextContents();
  expect(titles.length).toBeGreaterThan(10);
  for (const title of titles) {
    await link(app, title).click();
    await expect(article.getByRole('heading', { level: 3 })).not.toHaveText('The Roshambo manual');
    await expectLaidOut(app, title);
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth), title).toBe(0);
    await dialog.getByRole('button').first().click();
  }
});

test('the manual closes when the teacher’s area locks', async ({ computer }) => {
  const app = await computer.launchKiosk();
  await app.openTeacher(undefined, PIN);
  await app.press('F1');
  await expect(heading(app, 'The Roshambo manual')).toBeVisible();
  await app.command('closeTeacher');
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await app.press('F1');
  await expect(app.page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
});

test('a teacher whose PIN was lost is led to the page that says how to reset it', async ({
  computer,
}) => {
  writeFileSync(computer.path('settings.json'), '{"kiosk": true, "pinHash": "scr');
  const app = await computer.launch('--kiosk');
  await app.press('ControlOrMeta+,');
  await app.enter(PIN);
  await app.activate('Open the manual');
  await expect(heading(app, 'If the PIN is forgotten')).toBeFocused();
  await expect(heading(app, 'If the PIN is forgotten')).toBeInViewport();
});
