import { LANGUAGE_CODES, LANGUAGES, loadTranslator, message } from '../src/shared/i18n';
import { expect, test } from './app';

test('a pupil picks a language on the welcome, and keeps the name typed so far', async ({
  computer,
}) => {
  const app = await computer.launch('--game=match', '--opponent=friend');
  await app.page.keyboard.type('Mi');
  const inTurn = LANGUAGE_CODES.toSorted(
    (a, b) => Number(LANGUAGES[a].direction === 'rtl') - Number(LANGUAGES[b].direction === 'rtl'),
  );
  for (const code of inTurn) {
    const { name, direction } = LANGUAGES[code];
    await app.page.getByRole('banner').getByRole('button').first().click();
    await app.page.getByRole('dialog').getByRole('button', { name }).click();
    const question = (await loadTranslator(code)).text(message('askName'));
    await expect(app.page.getByRole('group', { name: question })).toBeVisible();
    await expect(app.page.locator(`html[lang=${code}][dir=${direction}]`)).toBeAttached();
    await expect(app.field).toBeFocused();
  }

  // A mirrored language came last. The first player stays on the side of A, S and D.
  await app.enter('a', 'Bo');
  const leftOf = async (part) => (await part.boundingBox()).x;
  for (const parts of ['.plate', 'main ul.sides li', 'main [role=group][aria-label]']) {
    await expect(app.page.locator('main kbd')).toHaveCount(6);
    const [mia, bo] = ['Mia', 'Bo'].map((name) =>
      app.page.locator(`${parts}:is([aria-label=${name}], :has-text("${name}"))`),
    );
    expect(await leftOf(mia), parts).toBeLessThan(await leftOf(bo));
  }
});
