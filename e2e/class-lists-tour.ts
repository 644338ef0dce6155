import { type App, expect } from './app';

/** From the teacher's Pupils section and back. It leaves a class 7B with Sam Lee twice and Zoë Roy. */
export async function classListsTour(app: App, see: (where: string) => Promise<void>) {
  const { page } = app;
  const at = async (where: string, text: string) => {
    await expect(page.getByRole('dialog').getByText(text).first()).toBeAttached();
    await see(`teacher’s ${where}`);
  };
  const paste = (text: string) => page.getByLabel('Paste the names here').fill(text);
  const save = async () => {
    await app.button('Save the class').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };

  await app.button('Add a class').click();
  await page.keyboard.type('7B');
  await paste('Register\nFirst;Last\nSam;Lee\nSam;Lee\nZoë;Roy');
  await at('new class', '3 pupils');
  await save();

  await page
    .getByRole('group', { name: '7B', exact: true })
    .getByRole('button', { name: 'Edit' })
    .click();
  await paste('Lee, Sam\nRoy, Zoe\nDay, Cy');
  await at('newer register', 'To be removed (1)');
  await app.press('Escape');
  await at('unsaved class', 'not saved');
  await app.button('Discard the changes').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
