import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { LANGUAGE_CODES, loadTranslator, message } from '../src/shared/i18n';
import { expect, PIN, test } from './app';
import { expectAccessible } from './looks';

test('a room is set up from one page, in three steps on each computer', async ({ computer }) => {
  const [share, file] = [computer.path('share'), computer.path('room.json')];
  mkdirSync(share);
  const teacher = await computer.launch();
  const status = teacher.page.getByRole('status');
  await teacher.openTeacher('Room');
  await teacher.chooseFile(share);
  await teacher.activate('Choose the folder');
  await teacher.activate('Set a PIN');
  await teacher.enter(PIN, PIN);

  await teacher.chooseFile(computer.path('share', 'room.json'));
  await teacher.activate('Save settings');
  await expect(status).toContainText('could work out the PIN');
  expect(existsSync(computer.path('share', 'room.json'))).toBe(false);
  await teacher.chooseFile(file);
  await teacher.activate('Save settings');
  await expect(teacher.page.getByText('Done:')).toHaveCount(3);
  await expectAccessible(teacher, 'room');

  async function join(name: string) {
    const app = await computer.launch(`--data-dir=${computer.path(name)}`);
    await app.chooseFile(file);
    await app.openTeacher('Room');
    await app.activate('Load settings');
    return app;
  }

  const first = await join('first');
  await expect(first.page.getByRole('dialog')).toContainText('2 computers connected');
  await first.enter(PIN);
  await first.expectScreen('Roshambo');
  expect((await first.view()).computer.kiosk).toBe(true);

  // The last computer knows the folder by another path.
  await Promise.all([teacher, first].map(({ electron }) => electron.close()));
  renameSync(share, computer.path('drive'));
  const second = await join('second');
  const dialog = second.page.getByRole('dialog');
  await expect(dialog).toContainText('another path');
  await expectAccessible(second, 'joining');
  await second.chooseFile(computer.path('drive'));
  await dialog.getByRole('button', { name: 'Choose the folder' }).click();
  await expect(dialog).toContainText('connected');
  await second.enter(PIN);
  await second.expectScreen('Roshambo');
});

for (const language of LANGUAGE_CODES) {
  test(`each worksheet and answer sheet is one page in ${language}`, async ({ computer }) => {
    const translator = await loadTranslator(language);
    const words = (id, args?) => translator.text(message(id, args));
    const app = await computer.launch(`--language=${language}`);
    const press = (name) => app.page.getByRole('button', { name, exact: true }).last().click();
    await app.press('ControlOrMeta+,');
    await press(words('teacher.sections.results'));

    for (const sheet of ['fair', 'mystery', 'random', 'robot']) {
      const title = words(`sheet.${sheet}.title`);
      for (const [place, name] of [title, words('print.answersFor', { title })].entries()) {
        const path = computer.path(`${sheet}-${place}.pdf`);
        await app.chooseFile(path);
        await press(words('print.open'));
        // It is the shorter paper.
        await app.page.getByLabel(words('print.papers.Letter')).check();
        await press(name);
        await expect(app.page.getByText(path)).toBeVisible();
        expect(readFileSync(path, 'latin1').match(/MediaBox/g), name).toHaveLength(1);
      }
    }
  });
}
