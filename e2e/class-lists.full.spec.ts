import { readFileSync, writeFileSync } from 'node:fs';
import { type App, expect, PIN, test } from './app';

const rowsOf = (app: App) => app.page.getByRole('textbox', { name: /^Name of pupil/ });
const expectRows = (app: App, ...names: string[]) =>
  expect
    .poll(() => rowsOf(app).evaluateAll((rows) => rows.map(({ value }) => value)))
    .toEqual(names);
const status = (app: App) => app.page.getByRole('dialog').getByRole('status');
const classes = async (app: App) => (await app.command('classes')).value;

async function save(app: App) {
  await app.button('Save the class').click();
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
}

const edit = (app: App, name: string) =>
  app.page.getByRole('group', { name, exact: true }).getByRole('button', { name: 'Edit' }).click();

test('a teacher corrects the guess at a register by keyboard, and only names are stored', async ({
  computer,
}) => {
  const app = await computer.launch();
  const { page } = app;
  const load = async (name: string, content: string | Buffer) => {
    writeFileSync(computer.path(name), content);
    await app.chooseFile(computer.path(name));
    await app.activate('Load a file');
  };
  await app.openTeacher('Pupils');
  await app.activate('Add a class');
  await page.keyboard.type('7B');
  await load('book.xlsx', readFileSync('src/main/pupils/class-list/examples/workbook-1.xlsx'));
  await expectRows(app, 'Imani Vossberg', 'Teodor Quill', 'Maëlle Kerbrat');

  await load(
    '7b.csv',
    'First,Last,Role,Password\nJo,Day,teacher,heron\nZoë,Roy,student,otter\nSam,Lee,student,tiger',
  );
  await expectRows(app, 'Zoë Roy', 'Sam Lee');
  await page
    .getByRole('combobox', { name: 'Text encoding' })
    .selectOption({ label: 'Latin (windows-1252)' });
  await expectRows(app, 'ZoÃ« Roy', 'Sam Lee');
  await page
    .getByRole('combobox', { name: 'Text encoding' })
    .selectOption({ label: 'Unicode (utf-8)' });
  await expectRows(app, 'Zoë Roy', 'Sam Lee');
  await app.tabTo(page.getByRole('checkbox', { name: 'First Last' }));
  await app.press('ArrowDown', 'Space', 'ArrowUp');
  await app.activate('Reverse the name order');
  await expectRows(app, 'Day Jo', 'Roy Zoë', 'Lee Sam');

  await load('7b.pdf', '%PDF-1.7');
  await expect(status(app)).toContainText('“7b.pdf” is a PDF file');
  await app.press('Escape');
  await expect(page.getByText('are not saved')).toBeVisible();
  await app.press('Enter');
  await expectRows(app, 'Day Jo', 'Roy Zoë', 'Lee Sam');
  await app.activate('Save the class');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  expect(computer.database()).toContain('Roy Zoë');
  expect(computer.database()).not.toMatch(/otter|student/);
});

test('a pupil stays the same child through corrections, a newer register and a move', async ({
  computer,
}) => {
  const app = await computer.launch('--game=numbers');
  const { page } = app;
  await app.enter('Cy', '1', '2');
  await app.expectRounds(2);
  await app.openTeacher('Pupils');
  await app.button('Add a class').click();
  await page.keyboard.type('7B');
  await page.getByLabel('Paste the names here').fill('Ada Le\nSam\nBo Roy\nDi Fox');
  await save(app);
  const [ada, sam, bo] = (await classes(app))[0].pupils.map(({ id }) => id);

  await app.button('Add a class').click();
  await page.keyboard.type('7b');
  await app.button('Add a pupil').click();
  await page.keyboard.type('Ed');
  await app.button('Save the class').click();
  await expect(status(app)).toContainText('already a class named “7b”');
  await page.getByLabel('Name of the class').fill('7A');
  await save(app);

  await edit(app, '7B');
  await rowsOf(app).first().fill('Ada Lee');
  await app.button('Add a pupil').click();
  await page.keyboard.type('Sam\nCy Day');
  await page
    .getByLabel('Who is Cy Day?')
    .selectOption({ label: 'The pupil who typed “Cy” (2 rounds)' });
  await page.getByLabel('Class of Bo Roy').selectOption({ label: 'Move to 7A' });
  await save(app);

  await edit(app, '7B');
  await page.getByLabel('Paste the names here').fill('Name\nLee, Ada\nSam\nSam\nDay, Cy\nOrr, Flo');
  await expect(status(app)).toContainText(/New \(1\): Orr, Flo\s*To be removed \(1\): Di Fox/);
  await save(app);

  const pupils = (await app.command('pupils')).value;
  const known = (id) => pupils.find((pupil) => pupil.id === id);
  expect([ada, sam, bo].map(known)).toMatchObject([
    { name: 'Lee, Ada', className: '7B' },
    { name: 'Sam 1', className: '7B' },
    { name: 'Bo Roy', className: '7A' },
  ]);
  expect(pupils.filter(({ rounds }) => rounds > 0)).toMatchObject([
    { name: 'Day, Cy', className: '7B', rounds: 2 },
  ]);
});

test('unsaved changes outlast a reload and a lock, but not a pupil’s deletion', async ({
  computer,
}) => {
  const app = await computer.launchKiosk();
  const { page } = app;
  const comeBack = async () => {
    await app.command('closeTeacher');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await page.content()).not.toContain('Ada');
    expect(await app.command('unsavedClass')).toMatchObject({ ok: false });
    await app.openTeacher('Pupils', PIN);
  };
  await app.openTeacher('Pupils', PIN);
  await app.button('Add a class').click();
  await page.keyboard.type('7B');
  writeFileSync(computer.path('7.csv'), '7A,7B\nEd Orr,Ada Le\nFlo Orr,Bo Roy\n,Di Fox');
  await app.chooseFile(computer.path('7.csv'));
  await app.button('Load a file').click();
  await expectRows(app, 'Ed Orr', 'Flo Orr');
  await page.getByLabel('Class in the file').selectOption('7B');
  await page.getByRole('checkbox', { name: 'Bo Roy' }).uncheck();
  await rowsOf(app).first().fill('Ada Lee');
  await app.button('Add a pupil').click();
  await page.keyboard.type('Cy');

  await page.reload();
  await app.goTo('Pupils');
  await expectRows(app, 'Ada Lee', 'Di Fox', 'Cy');
  await comeBack();
  await expectRows(app, 'Ada Lee', 'Di Fox', 'Cy');
  await expect(status(app)).toContainText('Your unsaved changes are still here.');
  await save(app);
  expect(await app.command('unsavedClass')).toEqual({ ok: true });

  await edit(app, '7B');
  await page.getByLabel('Paste the names here').fill('Ada Lee\nDi Fax\nCy');
  await expect(page.getByLabel('Who is Di Fax?').locator(':checked')).toHaveText('A new pupil');
  await app.command('erasePupil', { name: 'Ada Lee', everywhere: true });
  await comeBack();
  await expect(page.getByText('were discarded, because a pupil was deleted')).toBeVisible();
  expect(await page.content()).not.toContain('Ada');
});
