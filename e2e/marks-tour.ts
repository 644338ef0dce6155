import { type App, expect } from './app';

/** From the invitation, by keys alone. */
export async function answerQuiz(app: App, letters: string) {
  await expect(app.button('Answer the questions')).toBeFocused();
  await app.press('Enter');
  for (const letter of letters) await app.press(letter, 'Enter');
  await app.expectScreen('Thank you!');
}

export async function goToSlide(app: App, title: string) {
  const heading = app.page.getByRole('heading', { level: 1 });
  await expect(heading).not.toHaveText('Teacher’s area');
  await expect(async () => {
    await app.press('ArrowRight');
    expect(await heading.textContent()).toContain(title);
  }).toPass({ intervals: [50] });
}

/** From the menu through a lesson's questions and marks, to the year's end. It leaves a lesson on. */
export async function marksTour(app: App, see: (where: string) => Promise<void>) {
  const { page } = app;
  const at = async (where: string, text: string) => {
    await expect(page.getByText(text).first()).toBeVisible();
    await see(where);
  };

  await app.openTeacher();
  await app.command('saveClass', {
    name: '9Z',
    pupils: [{ name: 'Ada' }, { name: 'Bo' }],
    removed: [],
  });
  const { value: classes } = await app.command('classes');
  const classId = classes.find(({ name }: { name: string }) => name === '9Z').id;
  await app.command('startLesson', { label: 'Luck', readyMade: 'fair', classId });
  await app.press('Escape');
  await app.button('Ada').click();
  await app.press(...'1231231231');
  await at('the end of a lesson’s match', 'The lesson ends with three questions.');
  await app.press('Enter');
  await at('a question', 'Paper is due');
  await app.press('a', 'Enter', 'b', 'Enter', 'a', 'Enter');
  await at('the last answer', 'Thank you!');

  await app.openTeacher();
  await app.button('Show the slides').click();
  for (const slide of ['How did the class answer?', 'The right answers']) {
    await goToSlide(app, slide);
    await see(`slide: ${slide}`);
  }
  await app.press('Escape');
  await app.goTo('Results');
  await at('a lesson’s marks', 'Paper is due');
  await app.goTo('Mark sheet');
  await at('the mark sheet', '2 of 3 right');
  await app.goTo('Pupils');
  await page.getByRole('group', { name: '9Z' }).getByRole('button', { name: 'Delete' }).click();
  await at('deleting a class', 'Ada and Bo');
  await app.press('Escape', 'Escape');
}
