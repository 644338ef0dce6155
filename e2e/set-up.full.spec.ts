import { cpSync, existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { LANGUAGE_CODES, loadTranslator, message } from '../src/shared/i18n';
import { READY_MADE_IDS } from '../src/shared/ready-made-lessons';
import { type App, expect, PIN, test } from './app';
import { expectAccessible } from './looks';

const CODE = /^(\w{4}-){5}\w{4}$/;
const shownCode = (app: App) => app.page.getByRole('dialog').getByText(CODE).innerText();

test('a room is set up from one page, in three steps on each computer', async ({ computer }) => {
  const [share, file] = [computer.path('share'), computer.path('room.json')];
  mkdirSync(share);
  const teacher = await computer.launch();
  const status = teacher.page.getByRole('status');
  await teacher.openTeacher('Room');
  await teacher.chooseFile(share);
  await teacher.activate('Choose the folder');
  const code = await shownCode(teacher);
  await expectAccessible(teacher, 'teacher-code');
  await teacher.chooseFile(computer.path('share', 'code.pdf'));
  await teacher.activate('Save as a PDF');
  await expect(teacher.page.getByRole('dialog')).toContainText('Pupils can open the class folder');
  await teacher.chooseFile(computer.path('code.pdf'));
  await teacher.activate('Save as a PDF');
  await expect(status.getByText('code.pdf')).toBeVisible();
  expect(readFileSync(computer.path('code.pdf'), 'latin1').match(/MediaBox/g)).toHaveLength(1);
  await teacher.press('Escape');
  await expect(teacher.page.getByText(code)).toHaveCount(0);
  await teacher.activate('Set a PIN');
  await teacher.enter(PIN, PIN);

  await teacher.chooseFile(computer.path('share', 'room.json'));
  await teacher.activate('Save settings');
  await expect(status).toContainText('Pupils can open the class folder');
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

  // There the PIN alone changes nothing in the room, and the code holds for one visit.
  await first.openTeacher(undefined, PIN);
  await expectAccessible(first, 'code-prompt');
  expect((await first.command('pauseEveryone')).problem.id).toBe('room.needsCode');
  await first.tabTo(first.page.getByLabel('Teacher code'));
  await first.enter(code.slice(0, -1));
  await expect(first.page.getByRole('alert')).toContainText('not a teacher code');
  await first.enter(code.slice(-1).toLowerCase());
  await expect(first.button('Pause everyone')).toBeVisible();
  await expect(first.page.locator('body :focus')).toBeVisible();
  await first.press('Escape');
  await first.expectScreen('Roshambo');
  await first.openTeacher('Room', PIN);
  await expect(first.page.getByLabel('Teacher code')).toBeVisible();
  await expectAccessible(first, 'room-of-pupil');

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

test('a colleague joins with the code, until a new one is made', async ({ computer }) => {
  const share = computer.path('share');
  mkdirSync(share);
  async function chooseShare(name: string) {
    const app = await computer.launch(`--data-dir=${computer.path(name)}`);
    await app.chooseFile(share);
    await app.openTeacher('Room');
    await app.activate('Choose the folder');
    return app;
  }
  const teacher = await chooseShare('teacher');
  const code = await shownCode(teacher);
  await teacher.press('Escape');

  const colleague = await chooseShare('colleague');
  await expect(colleague.page.getByRole('dialog')).toContainText('already has a room');
  await expectAccessible(colleague, 'other-room');
  await colleague.enter(code.toLowerCase().replaceAll('-', ' '));
  await colleague.activate('Show the code');
  expect(await shownCode(colleague)).toBe(code);
  await colleague.press('Escape');

  await teacher.activate('Make a new code');
  await teacher.press('Tab', 'Enter');
  const newCode = await shownCode(teacher);
  expect(newCode).not.toBe(code);
  await expect(colleague.page.getByText('This room has a new teacher code')).toBeVisible();
  await colleague.activate('Set up the room');
  await expect(colleague.page.getByLabel('Teacher code')).toBeFocused();
  await colleague.enter(code);
  await expect(colleague.page.getByRole('alert')).toContainText('has been replaced');
  await colleague.page.getByLabel('Teacher code').fill(newCode);
  await colleague.press('Enter');
  await expect(colleague.page.getByText('2 computers connected')).toBeVisible();
});

test('a room of an earlier release is set up again in one press', async ({ computer }) => {
  cpSync('fixtures/version-2-checked-room', computer.folder, { recursive: true });
  const launch = (name: string) =>
    computer.launch(
      `--data-dir=${computer.path(name)}`,
      `--class-folder=${computer.path('class-folder')}`,
    );
  const teacher = await launch('teacher');
  await expect(teacher.page.getByText('The class folder is now private')).toBeVisible();
  await expect(teacher.field).toBeFocused();
  await expectAccessible(teacher, 'offer');
  await teacher.activate('Set up the room');
  await teacher.enter(PIN);
  await shownCode(teacher);
  await teacher.press('Escape');
  expect(existsSync(computer.path('class-folder', 'roshambo-class'))).toBe(false);
  await teacher.chooseFile(computer.path('room.json'));
  await teacher.activate('Save settings');
  await expect(teacher.page.getByText('Done:')).toHaveCount(3);

  const pupil = await launch('pupil-1');
  await expect(pupil.page.getByRole('alert')).toHaveText('There is a notice for the teacher');
  await pupil.openTeacher(undefined, PIN);
  await expectAccessible(pupil, 'needs-key');
  await pupil.chooseFile(computer.path('room.json'));
  await pupil.activate('Load settings');
  await expect(teacher.page.getByText('2 computers connected')).toBeVisible();
});

for (const language of LANGUAGE_CODES) {
  test(`each worksheet and answer sheet is one page in ${language}`, async ({ computer }) => {
    const translator = await loadTranslator(language);
    const words = (id, args?) => translator.text(message(id, args));
    const app = await computer.launch(`--language=${language}`);
    const press = (name) => app.page.getByRole('button', { name, exact: true }).last().click();
    await app.press('ControlOrMeta+,');

    for (const sheet of READY_MADE_IDS) {
      const title = words(`room.lessons.${sheet}.title`);
      for (const [place, name] of [title, words('print.answersFor', { title })].entries()) {
        const path = computer.path(`${sheet}-${place}.pdf`);
        await app.chooseFile(path);
        await press(words('room.worksheet'));
        // It is the shorter paper.
        await app.page.getByLabel(words('print.papers.Letter')).check();
        await press(name);
        await expect(app.page.getByText(path)).toBeVisible();
        expect(readFileSync(path, 'latin1').match(/MediaBox/g), name).toHaveLength(1);
      }
    }
  });
}
