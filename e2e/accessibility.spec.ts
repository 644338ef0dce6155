import { AxeBuilder } from '@axe-core/playwright';
import { type App, expect, test } from './app';
import { kioskTour, tour } from './tour';

const LONG_NAME = 'Wolfeschlegelsteinhausenbergerdorff-Wood';

function axe(app: App) {
  return async (where: string) => {
    const { violations } = await new AxeBuilder({ page: app.page })
      .setLegacyMode()
      .options({
        rules: { 'target-size': { enabled: true } },
        resultTypes: ['violations'],
        preload: false,
      })
      .analyze();
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        where,
      )
      .toEqual([]);
  };
}

/** Runs in the page: what sticks out of the window or its box, or covers another part of the table. */
function layoutFaults(mustFit: boolean) {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  const faults = [];
  if (scrollWidth > clientWidth) faults.push('scrolls sideways');
  if (
    mustFit &&
    document.querySelector('.felt, nav .game, .opponents') &&
    scrollHeight > clientHeight
  )
    faults.push('scrolls down');

  for (const box of document.querySelectorAll('button, .option, h1, h2, .felt p, li')) {
    if (!box.closest('.spoken') && box.scrollWidth > box.clientWidth + 2)
      faults.push(`spills: ${box.textContent}`);
  }
  const parts = [...document.querySelectorAll('[data-verdict], .plate, .envelope')];
  for (const [index, part] of parts.entries()) {
    const a = part.getBoundingClientRect();
    for (const b of parts.slice(index + 1).map((other) => other.getBoundingClientRect())) {
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        faults.push(`overlaps: ${part.textContent}`);
    }
  }
  return faults;
}

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing on any screen or dialog, ${theme}`, async ({ computer }) => {
    computer.store({ theme, motion: 'reduced', idleSeconds: 4 });
    const app = await computer.launch('--seed=1');
    await tour(app, 'Matt', axe(app));
    await app.electron.close();
    const kiosk = await computer.launch('--kiosk');
    await kioskTour(kiosk, axe(kiosk));
  });
}

test('nothing is clipped or overlaps at any screen size, with a 40-character name', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--seed=1');
  await tour(app, LONG_NAME, async (where) => {
    for (const [width, height] of [
      [3840, 2160],
      [1920, 1080],
      [1366, 768],
      [1024, 768],
      [800, 600],
    ]) {
      await app.resize(width, height);
      expect.soft(await app.page.evaluate(layoutFaults, true), `${where} at ${width}`).toEqual([]);
    }
  });
});

for (const [what, textSize, width, height] of [
  ['200% text', 200, 1024, 768],
  ['400% zoom', 100, 320, 256],
] as const) {
  test(`every screen reflows at ${what}`, async ({ computer }) => {
    computer.store({ motion: 'reduced', textSize });
    const app = await computer.launch('--seed=1');
    await app.resize(width, height);
    await tour(app, LONG_NAME, async (where) => {
      expect.soft(await app.page.evaluate(layoutFaults, false), where).toEqual([]);
    });
  });
}

test('a screen reader is given each result and question once, even the same twice running', async ({
  computer,
}) => {
  const app = await computer.launch('--game=classic', '--seed=1');
  await app.enter('Al');
  await expect(app.page.getByRole('group', { name: 'Choose from rock' })).toBeVisible();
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
