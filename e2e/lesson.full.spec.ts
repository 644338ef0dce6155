import { type App, expect, PIN, test } from './app';
import { expectAccessible } from './looks';
import { answerQuiz } from './marks-tour';

const tile = (teacher: App, name: string) =>
  teacher.page
    .getByRole('list', { name: 'Register' })
    .getByRole('listitem')
    .filter({ hasText: name });
const paused = (app: App) => app.page.getByRole('dialog', { name: 'Paused' });

async function startLesson(teacher: App, kind: string, name: string) {
  await teacher.page.getByRole('radio', { name: kind }).check();
  await teacher.page.getByLabel('Lesson name').fill(name);
  await teacher.button('Start a new lesson').click();
}

async function addClass(teacher: App, name: string, pupils: string[]) {
  await teacher.button(/^Pupils$/).click();
  await teacher.button('Add a class').click();
  await teacher.page.keyboard.type(name);
  await teacher.page.getByLabel('Paste the names here').fill(pupils.join('\n'));
  await teacher.button('Save the class').click();
  await teacher.button('This lesson').click();
  await teacher.page.getByRole('combobox', { name: 'Class' }).selectOption(name);
}

test('a teacher runs two lessons with seated pupils, through a pause and a crash', async ({
  computer,
}) => {
  test.slow();
  const room = computer.setUpRoom();
  const [left, right] = [
    await computer.launchKiosk(...room.pupil('left')),
    await computer.launchKiosk(...room.pupil('right')),
  ];
  let teacher = await computer.launch();
  await teacher.openTeacher();
  await addClass(teacher, '7B', ['Ada', 'Bo', 'Cy']);
  await startLesson(teacher, 'Is the game fair?', 'First');

  await left.button('Ada').click();
  await right.button('Bo').click();
  await expect(right.page.getByText('Lesson: First')).toBeVisible();
  await left.press(...'1231231231');
  await right.press(...'123123');
  await expect(tile(teacher, 'Ada')).toContainText('Questions left');
  await answerQuiz(left, 'cba');
  await expect(tile(teacher, 'Ada')).toContainText('Done');
  await expect(tile(teacher, 'Bo')).toContainText('6 of 10');
  await expect(tile(teacher, 'Cy')).toContainText('Not started');

  // The pause keeps even what was half typed, and outlasts the teacher's computer.
  await right.page.keyboard.type('ro');
  await teacher.button('Pause everyone').click();
  for (const pupil of [left, right]) await expect(paused(pupil)).toBeVisible();
  await right.press('1', 'x', 'Enter', 'Escape', 'Escape', 'Escape', 'F1');
  await teacher.kill();
  await left.button('end the pause on this computer').click();
  await left.enter('1111');
  await expect(left.page.getByRole('alert')).toContainText('PIN is wrong');
  await left.enter(PIN);
  await expect(paused(left)).toBeHidden();
  await expect(paused(right)).toBeVisible();

  teacher = await computer.launch();
  await teacher.openTeacher();
  await expect(tile(teacher, 'Bo')).toContainText('6 of 10');
  await teacher.button('Resume').click();
  await expect(right.field).toBeFocused();
  await expect(right.field).toHaveValue('ro');
  await right.press('Enter');
  await expect(tile(teacher, 'Bo')).toContainText('7 of 10');

  await teacher.page.getByRole('radio', { name: 'Find the mystery rule' }).check();
  await teacher.page
    .getByRole('combobox', { name: 'Mystery rule' })
    .selectOption('It never plays paper');
  await startLesson(teacher, 'Find the mystery rule', 'Second');
  await expect(
    left.page.getByRole('main').getByText('A new lesson has started: Second'),
  ).toBeVisible();
  await expect(tile(teacher, 'Bo')).toContainText('In the previous lesson');
  await expect(right.page.getByText('Lesson: First')).toBeVisible();
  await expectAccessible(teacher, 'register');
  await teacher.button('Move them to this lesson now').click();
  await expect(right.page.getByText('Lesson: Second')).toBeVisible();

  for (const [pupil, guess] of [
    [left, 'It never plays paper'],
    [right, 'It copies your last move'],
  ] as const) {
    await pupil.press(...'1111111111');
    await pupil.expectRounds(10);
    await pupil.button('Guess the rule').click();
    await pupil.button(guess).click();
    await answerQuiz(pupil, 'abc');
  }
  await expect(teacher.page.getByText('2 of 3 pupils done')).toBeVisible();
  await teacher.button('Show the slides').click();
  await expect(teacher.page.getByText('1/6')).toBeVisible();
  await teacher.press('ArrowRight', 'ArrowRight');
  await expect(teacher.page.getByRole('row', { name: 'It copies your last move' })).toContainText(
    '1',
  );
  await expectAccessible(teacher, 'guesses');
  await teacher.press('ArrowRight');
  await expect(teacher.page.getByText('paper')).toHaveCount(0);
  await teacher.button('Reveal the rule').click();
  await expect(teacher.page.getByText('It never plays paper.')).toBeVisible();
  await expect(teacher.page.getByText('1 of 2 guesses was right.')).toBeVisible();
  await expectAccessible(teacher, 'reveal');

  const counts: Record<string, number> = {};
  for (const { lesson, pupil, opponent } of computer.storedRounds())
    counts[`${lesson} ${pupil} ${opponent}`] = (counts[`${lesson} ${pupil} ${opponent}`] ?? 0) + 1;
  expect(counts).toEqual({
    'First Ada fair': 10,
    'First Bo fair': 7,
    'Second Ada mystery': 10,
    'Second Bo mystery': 10,
  });
});

test('one kiosk does it all alone: names, one match each, a pause and a knockout', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launchKiosk();
  await app.openTeacher(undefined, PIN);
  await app.page.getByRole('radio', { name: 'Is the game fair?' }).check();
  await app.page.getByLabel('One match each').check();
  await app.activate('Start a new lesson');
  await app.press('Escape');
  await app.enter('Al');
  await app.press(...'1231231231');
  await app.enter('yes', 'Bo');
  await app.press(...'123');

  await app.openTeacher(undefined, PIN);
  await expect(tile(app, 'Al')).toContainText('Questions left');
  await app.page.getByText('2 typed names are waiting').click();
  await app.activate('Allow all these names');
  await expect(app.page.getByRole('status')).toContainText('2 more names');
  await app.activate('Pause everyone');
  await app.press('Escape');
  await expect(paused(app)).toBeVisible();
  await app.press('1');
  await app.openTeacher(undefined, PIN);
  await expect(tile(app, 'Bo')).toContainText('3 of 10');
  await app.activate('Resume');

  await app.activate('Start a knockout');
  await app.activate('Make the bracket');
  await app.activate('Al is not here');
  await expect(app.page.getByRole('dialog')).toContainText('Only the teacher');
  await app.press('Escape', 'Escape');
  await app.expectScreen('Roshambo');
  await app.enter('Bo');
  await expect(
    app.page.getByRole('main').getByText('Your match goes on at round 4.'),
  ).toBeVisible();
});
