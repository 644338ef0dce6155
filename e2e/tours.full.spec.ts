import { LANGUAGE_CODES } from '../src/shared/i18n';
import { type App, test } from './app';
import { expectAccessible, expectLaidOut, expectWholeText } from './looks';
import { tour } from './tour';

const LONG_NAME = 'Wolfeschlegelsteinhausenbergerdorff-Wood';

/** Only the welcome has the picker, so this sends its command. */
async function switchTo(app: App, language: string) {
  await app.command('prefer', { language });
  await app.page.evaluate(async (language) => {
    while (document.documentElement.lang !== language) await new Promise(requestAnimationFrame);
    // Laying the page out is what starts its faces loading.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  }, language);
}

test('no text is clipped on any screen in any language, at 1024×768', async ({ computer }) => {
  test.slow();
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--seed=1');
  await app.resize(1024, 768);
  await tour(app, 'Mia', async (where) => {
    // English comes last, for the tour to go on in.
    for (const code of LANGUAGE_CODES.toReversed()) {
      await switchTo(app, code);
      await expectLaidOut(app, `${where} in ${code}`);
      await expectWholeText(app, `${where} in ${code}`);
    }
  });
});

test('nothing is clipped or overlaps at any size or zoom, with a 40-character name', async ({
  computer,
}) => {
  test.slow();
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--seed=1');
  await tour(app, LONG_NAME, async (where) => {
    // The first is 1280×1024 at 400% zoom.
    for (const [width, height] of [
      [320, 256],
      [1920, 1080],
      [1366, 768],
      [800, 600],
      [1024, 768],
    ]) {
      await app.resize(width, height);
      await expectLaidOut(app, `${where} at ${width}`, { mayScroll: width < 800 });
    }
  });
});

test('axe finds nothing on any screen or dialog, light or dark', async ({ computer }) => {
  test.slow();
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--seed=1');
  await tour(app, 'Matt', (where) => expectAccessible(app, where));
});

test('every screen reflows at 200% text', async ({ computer }) => {
  computer.store({ motion: 'reduced', textSize: 200 });
  const app = await computer.launch('--seed=1');
  await app.resize(1024, 768);
  await tour(app, LONG_NAME, (where) => expectLaidOut(app, where, { mayScroll: true }));
});
