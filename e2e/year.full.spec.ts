import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { filesBelow } from '../src/main/platform/folders';
import { type App, Computer, expect, test } from './app';
import { HANDS_FREE, stopClock, teachClass } from './hands-free';
import { answerQuiz, goToSlide } from './marks-tour';

const classRow = (app: App, name: string) => app.page.getByRole('group', { name, exact: true });
const row = (app: App, name: string) => app.page.getByRole('row', { name });
const tile = (app: App, name: string) =>
  app.page.getByRole('list', { name: 'Register' }).getByRole('listitem').filter({ hasText: name });

async function addClass(app: App, name: string, pupils: string[]) {
  await app.goTo('Pupils');
  await app.button('Add a class').click();
  await app.page.getByLabel('Name of the class').fill(name);
  await app.page.getByLabel('Paste the names here').fill(pupils.join('\n'));
  await app.button('Save the class').click();
  await expect(classRow(app, name)).toBeVisible();
}

/** It leaves the teacher's area. */
async function startLesson(app: App, className: string, kind: string, name: string) {
  await app.goTo('This lesson');
  await app.page.getByRole('radio', { name: kind }).check();
  await app.page.getByRole('combobox', { name: 'Class' }).selectOption(className);
  await app.page.getByLabel('Lesson name').fill(name);
  if (kind.includes('mystery'))
    await app.page
      .getByRole('combobox', { name: 'Mystery rule' })
      .selectOption('It never plays paper');
  await app.button('Start a new lesson').click();
  await expect(app.page.getByRole('heading', { name })).toBeVisible();
  await app.press('Escape');
}

async function play(app: App, name: string, rounds: number) {
  await app.enter(name);
  await app.press(...'1231231231'.slice(0, rounds));
  await app.expectRounds(rounds);
}

const leave = (app: App) => app.button('Change player').click();

async function guess(app: App, rule: string) {
  await app.button('Guess the rule').click();
  await app.button(rule).click();
}

async function saveMarks(app: App, className: string, path: string) {
  await app.goTo('Mark sheet');
  await app.page.getByRole('combobox', { name: 'Class' }).selectOption(className);
  await app.chooseFile(path);
  await app.button('Save as CSV').click();
  await expect(app.page.getByText(path)).toBeVisible();
  const withoutDate = (names: string[]) => names.map((name) => name.replace(/^[\d-]+ /, ''));
  return parse<Record<string, string>>(readFileSync(path), { bom: true, columns: withoutDate });
}

test('a year: two classes, a rename, a new computer, the marks, and a class that leaves', async ({
  computer,
}) => {
  test.slow();
  computer.store({ motion: 'reduced' });
  let app = await computer.launch();
  await app.openTeacher();
  await addClass(app, '7B', ['Adelheid', 'Bartholomew', 'Cornelius']);

  await startLesson(app, '7B', 'Is the game fair?', 'Autumn');
  await play(app, 'Adelheid', 10);
  await answerQuiz(app, 'cba');
  await leave(app);
  await play(app, 'Bartholomew', 10);
  await answerQuiz(app, 'abb');
  await leave(app);
  await play(app, 'Gwendolyn', 10);
  await leave(app);
  await app.openTeacher();
  await expect(tile(app, 'Adelheid')).toContainText('Done');
  await expect(tile(app, 'Gwendolyn')).toContainText('Questions left');
  await app.button('Show the slides').click();
  await goToSlide(app, 'The right answers');
  await expect(app.page.locator('main')).toContainText(/equally likely ✓\s+1 of 2/);
  await expect(app.page.locator('main')).not.toContainText('Adelheid');
  await app.press('Escape');

  await app.goTo('Pupils');
  await classRow(app, '7B').getByRole('button', { name: 'Edit' }).click();
  await app.page.getByLabel('Name of the class').fill('8B');
  await app.button('Save the class').click();
  await addClass(app, '7B', ['Desdemona', 'Evangeline']);

  await startLesson(app, '8B', 'Find the mystery rule', 'Spring');
  await play(app, 'Adelheid', 10);
  await guess(app, 'It copies your last move');
  await answerQuiz(app, 'bca');
  await leave(app);
  await play(app, 'Cornelius', 4);
  await guess(app, 'It never plays paper');
  await leave(app);

  await app.openTeacher();
  await startLesson(app, '7B', 'Is the game fair?', 'Summer');
  await play(app, 'Desdemona', 7);
  await leave(app);
  await app.openTeacher();
  await startLesson(app, '7B', 'Find the bug', 'Last day');
  await app.enter('Evangeline');
  await app.expectScreen('Bug hunt');
  for (const move of [
    { type: 'open', bug: 'range' },
    ...[1, 6].map((line) => ({ type: 'point', line })),
    ...[{ type: 'fix', fix: 'b' }, { type: 'run' }],
  ])
    await app.command('huntBug', move);
  await app.openTeacher();
  await app.button('Ask the questions now').click();
  await app.press('Escape');
  await app.button('Answer the questions').click();
  await app.press('b', 'Enter');
  await app.expectScreen('Question 2 of 3');
  await app.openTeacher('Results');
  await expect(row(app, 'Evangeline').getByRole('cell')).toHaveText(['1', '1', '✓', '', '']);
  await expect(app.page.getByText('No rounds here yet')).toHaveCount(0);

  const backup = computer.path('year.roshambo');
  await app.goTo('Backups');
  await app.chooseFile(backup);
  await app.button('Save a backup').click();
  await expect(app.page.getByText('Saved a backup of 51 rounds')).toBeVisible();
  await computer.closeApps();

  const laptop = new Computer();
  try {
    app = await laptop.launch();
    await app.openTeacher('Backups');
    await app.chooseFile(backup);
    await app.button('Import a file').click();
    await expect(app.page.getByText(/51/)).toBeVisible();

    const older = await saveMarks(app, '8B', computer.path('8B.csv'));
    await expect(row(app, 'Bartholomew').getByRole('cell')).toHaveText([
      'Did not take part',
      '1 of 3 right',
    ]);
    expect(older.map((each) => Object.values(each).join())).toEqual([
      'Adelheid,1,1,3,3,1,3,3,copy,0',
      'Bartholomew,1,1,3,1,0,,,,',
      'Cornelius,1,0,,,1,0,,never-paper,1',
      'Gwendolyn,0,1,0,,0,,,,',
    ]);
    const younger = await saveMarks(app, '7B', computer.path('7B.csv'));
    expect(younger[1]).toMatchObject({ pupil: 'Evangeline', 'Last day: bugs_caught': '1' });

    const whoPlayed = (sheet: typeof older, className: string, lessons: string[]) =>
      lessons.flatMap((lesson) =>
        sheet
          .filter((marks) => marks[`${lesson}: took_part`] === '1')
          .map(({ pupil }) => `${className} ${lesson} ${pupil}`),
      );
    const inRounds = () =>
      new Set(
        laptop.storedRounds().map((round) => `${round.class} ${round.lesson} ${round.pupil}`),
      );
    expect(inRounds()).toEqual(
      new Set([
        ...whoPlayed(older, '8B', ['Autumn', 'Spring']),
        ...whoPlayed(younger, '7B', ['Summer']),
      ]),
    );

    await app.goTo('Pupils');
    await classRow(app, 'Adelheid').getByRole('button', { name: 'Open' }).click();
    await app.chooseFile(computer.path('parent.pdf'));
    await app.button('Save a PDF for a parent').click();
    await expect(app.page.getByText('parent.pdf')).toBeVisible();
    expect(readFileSync(computer.path('parent.pdf'), 'latin1')).toMatch(/^%PDF/);

    await classRow(app, '8B').getByRole('button', { name: 'Delete' }).click();
    const dialog = app.page.getByRole('dialog');
    await expect(dialog).toContainText('Lessons: 2. Rounds: 44.');
    await expect(dialog).toContainText('Adelheid, Bartholomew, Cornelius, and Gwendolyn');
    await app.chooseFile(computer.path('before.roshambo'));
    await app.button('Save a backup').click();
    await expect(dialog).toContainText('Saved a backup of 51 rounds');
    await app.button('Delete the class').click();
    await expect(app.page.getByText('Deleted the class “8B”')).toBeVisible();
    await expect(app.page.locator('body :focus')).toBeVisible();
    await laptop.closeApps();

    expect(inRounds()).toEqual(new Set(['7B Summer Desdemona']));
    const filesWith = (names: RegExp) =>
      filesBelow(laptop.folder).filter((path) =>
        names.test(readFileSync(path, 'latin1').replaceAll('\0', '')),
      );
    expect(filesWith(/Desdemona/)).toEqual([laptop.path('roshambo.db')]);
    expect(filesWith(/Adelheid|Bartholomew|Cornelius|Gwendolyn/)).toEqual([]);
    expect(laptop.pageErrors).toEqual([]);
  } finally {
    await laptop.dispose();
  }
});

for (const [way, switches, childAt] of HANDS_FREE) {
  test(`the questions take ${way}, after a change of mind`, async ({ computer }) => {
    computer.store({ motion: 'reduced', switches, scanSeconds: 1 });
    const app = await computer.launch();
    await teachClass(app, ['Ada']);
    await startLesson(app, '4B', 'Find the bug', 'Bugs');
    await app.openTeacher();
    await app.button('Ask the questions now').click();
    await app.press('Escape');
    await stopClock(app);

    const child = await childAt(app);
    await child.choose(app.button('Ada'));
    await child.choose(app.button('Answer the questions'));
    for (const choices of [['no bugs', 'That one case'], ['the same shape'], ['refuses']]) {
      for (const name of choices) await child.choose(app.page.getByRole('radio', { name }));
      await child.choose(app.button('That is my answer'));
    }
    await app.expectScreen('Thank you!');
    await app.openTeacher('Mark sheet');
    await expect(row(app, 'Ada')).toContainText('3 of 3 right');
  });
}
