import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { ensureSystemPackages } from '../scripts/lib/system.js';
import { type App, expect, PIN, test } from './app';
import { fixWith, litLines, pointTo } from './code-tour';

const run = (program: string, path: string, input: string) =>
  execFileSync(program, [path], { input, encoding: 'utf8' });

async function save(app: App, file: string) {
  await app.button('Save the program').click();
  await expect(app.page.getByRole('status').filter({ hasText: file })).toBeVisible();
}

test.beforeAll(() => {
  test.setTimeout(600_000);
  ensureSystemPackages({ python3: 'python3', javac: 'default-jdk-headless' });
});

test('a saved exercise and a saved robot run as they are', async ({ computer }) => {
  const app = await computer.launch('--game=numbers');
  await app.enter('Al');
  await app.button('See the code').click();
  await app.page.getByRole('radio', { name: 'Java' }).check();
  await app.chooseFile(computer.path('Numbers.java'));
  await save(app, 'Numbers.java');
  expect(run('java', computer.path('Numbers.java'), 'Bo\n1\n3\n')).toContain('You are rock');

  const name = '"); print("<b>hi\\';
  await app.press('Escape');
  await app.button(/^Build a robot/).click();
  await app.field.fill(name);
  await app.button('See the code').click();
  await app.chooseFile(computer.path('mine.py'));
  await save(app, 'mine.py');
  expect(run('python3', computer.path('mine.py'), 'rock\nquit\n')).toContain(`${name} plays `);
});

test('a kiosk saves an exercise with no dialog, and leaves a robot to the teacher', async ({
  computer,
}) => {
  const app = await computer.launchKiosk('--game=classic');
  await app.enter('Al');
  await app.button('See the code').click();
  await save(app, 'classic.py');
  const played = run(
    'python3',
    computer.path('programs', 'classic.py'),
    'Bo\nr\n' + 'rock\n'.repeat(60) + 'no\n',
  );
  expect(played).toMatch(/not a valid choice.*Thank you for playing, Bo/s);

  await app.press('Escape');
  await app.button(/^Build a robot/).click();
  await app.field.fill('Bolt');
  await app.button('See the code').click();
  await expect(app.button('Start again')).toBeVisible();
  await expect(app.button('Save the program')).toHaveCount(0);
  const [{ id }] = (await app.command('robots')).value.robots;
  expect(await app.command('saveProgram', { of: 'robot', id })).toMatchObject({ ok: false });

  await app.openTeacher('Robots', PIN);
  await app.page
    .getByRole('main')
    .getByRole('button')
    .filter({ has: app.page.locator('bdi') })
    .last()
    .click();
  await app.button('See the code').click();
  await app.chooseFile(computer.path('bolt.py'));
  await save(app, 'bolt.py');
});

test('the lines light up by themselves, from left to right in Arabic', async ({ computer }) => {
  const app = await computer.launch('--language=ar', '--game=classic');
  await app.enter('Al');
  await app.page.locator('aside button[aria-expanded]').click();
  await expect(litLines(app)).toContainText('Choose from');
  await expect(litLines(app)).toHaveCSS('direction', 'ltr');
  await expect(app.page.locator('html')).toHaveAttribute('dir', 'rtl');
});

test('each task sheet is one page', async ({ computer }) => {
  const app = await computer.launch();
  await app.enter('Al');
  await app.openTeacher();
  for (const name of ['Classic', 'Numbers', 'Lucky hands', 'Is it an integer?']) {
    const file = `${name.slice(0, 2)}.pdf`;
    await app.chooseFile(computer.path(file));
    await app.button('Worksheet').click();
    await app.page.getByRole('radio', { name: 'Letter' }).check();
    await app.page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    await expect(app.page.getByRole('status').filter({ hasText: file })).toBeVisible();
    expect(readFileSync(computer.path(file), 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test('the lesson "Find the bug" shows each pupil’s bugs in the register', async ({ computer }) => {
  const room = computer.setUpRoom();
  const teacher = await computer.launch();
  await teacher.openTeacher();
  await teacher.page.getByRole('radio', { name: 'Find the bug' }).check();
  await teacher.button('Start a new lesson').click();

  const pupil = await computer.launch(...room.pupil('left'));
  await expect(pupil.page.getByText('Lesson: Find the bug')).toBeVisible();
  await pupil.enter('Mia');
  const register = teacher.page.getByRole('list', { name: 'Register' });
  await expect(register).toContainText(/Mia\s*Not started/);
  await pupil.button('Bug 6').click();
  await pointTo(pupil, 'a tie!');
  await fixWith(pupil, 'continue');
  await pupil.press('Enter');
  await expect(register).toContainText(/Mia\s*1 of 6/);

  await teacher.button('Worksheet').click();
  await expect(teacher.page.getByRole('dialog').getByText('Find the bug')).toBeVisible();
});
