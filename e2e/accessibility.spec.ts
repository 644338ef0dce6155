import { expect, test } from './app';
import { expectAccessible } from './looks';
import { kioskTour } from './tour';

test('axe finds nothing on the kiosk’s own screens', async ({ computer }) => {
  computer.store({ motion: 'reduced', idleSeconds: 4 });
  const app = await computer.launch('--kiosk');
  await kioskTour(app, (where) => expectAccessible(app, where));
});

test('a screen reader is given each result and question once, even the same twice running', async ({
  computer,
}) => {
  const app = await computer.launch('--game=classic', '--seed=1');
  await app.enter('Al');
  await expect(app.page.getByRole('group', { name: 'Choose from rock' })).toBeVisible();
  await expect(app.page.locator('[aria-live=polite]')).toHaveText('Hello, Al');
  const spoken = await app.page.evaluateHandle(() => {
    const heard = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        heard.push(...[...addedNodes].map((node) => node.textContent).filter(Boolean));
    }).observe(document.querySelector('[aria-live=polite]'), { childList: true, subtree: true });
    return heard;
  });
  await app.press('1', '1');
  const tie = "Computer's choice: rock\nIt's a tie! Choose again.\nEnter rock, paper, or scissors:";
  await expect.poll(() => spoken.jsonValue()).toEqual([tie, tie]);
});

test('a status message stops covering the page at the next key', async ({ computer }) => {
  computer.store({ textSize: 200 });
  const app = await computer.launch();
  await app.resize(1024, 768);
  await app.openTeacher();
  await app.activate('Start a new lesson');
  const status = app.page.getByRole('status').filter({ hasText: 'Started the lesson' });
  await expect(status).toBeInViewport();
  await expect(status).toHaveCSS('position', 'sticky');
  await app.press('Shift+Tab');
  await expect(status).toHaveCSS('position', 'static');
  const [message, start] = await Promise.all(
    [status, app.button('Start a new lesson')].map((part) => part.boundingBox()),
  );
  expect(message.y).toBeGreaterThan(start.y + start.height);
});
