// Takes the manual's pictures from the running app.
import { mkdirSync } from 'node:fs';
import { type App, Computer } from '../../e2e/app';
import { shoot } from '../../e2e/friends';
import { answerQuiz } from '../../e2e/marks-tour';
import { storeLesson } from '../../e2e/results-sample';
import { pick } from '../../e2e/robots-tour';
import { localDay } from '../../src/main/platform/local-time';

const FOLDER = 'docs/pictures';
const NAMES = 'Ada Bo Cy Dina Eli Fay Gus Hana Ivo Jo Kim Lu Max Noor Oli Pia'.split(' ');

async function take(app: App, name: string, shows: string | RegExp): Promise<void> {
  await app.page.getByText(shows).first().waitFor();
  await app.page.mouse.move(0, 0);
  await app.page.evaluate(() => document.fonts.ready);
  await app.page.screenshot({ path: `${FOLDER}/${name}.png` });
}

async function launch(computer: Computer, ...flags: string[]): Promise<App> {
  const app = await computer.launch(...flags);
  await app.resize(1024, 768);
  return app;
}

mkdirSync(FOLDER, { recursive: true });
const [computer, home] = [new Computer(), new Computer()];
try {
  for (const each of [computer, home])
    each.store({ theme: 'light', motion: 'reduced', sound: 'off' });
  storeLesson(computer, { day: localDay(), className: '7B', opponent: 'fair' });
  const app = await launch(computer);
  await app.enter('Matt');
  await take(app, 'menu', 'Say goodbye');

  await app.button('Robot ladder').click();
  await app.button('Play it myself').click();
  await app.press(...'2'.repeat(10), 'Enter', '1', '3');
  await take(app, 'rival', 'Round 3 of 10');
  await app.press('Escape');
  await app.expectScreen('Robot ladder');
  await app.press('Escape');
  await app.button('Build a robot').click();
  await app.field.fill('Stubborn');
  await app.button('Add a rule').click();
  for (const part of ['If I won', 'My last']) await pick(app, part);
  await take(app, 'build', 'If I lost');
  await app.press('Escape');

  await app.button('Knockout').click();
  await app.enter(...NAMES);
  await app.page.getByLabel('Wins needed in each match').fill('1');
  await app.press('Enter');
  for (const keys of ['ak', 'al', 'sj', 'dj', 'ak']) {
    await app.press('Enter');
    await shoot(app, keys);
    await app.press('Enter');
  }
  await take(app, 'knockout', 'Undo the last result');

  await app.openTeacher();
  await app.activate(/^Results$/);
  await app.page.getByRole('combobox', { name: 'Opponent' }).selectOption('Fair computer');
  await app.button('Show the slides').click();
  await take(app, 'projector', '280 rounds');

  await app.press('Escape');
  await app.button('This lesson').click();
  await app.page.getByRole('radio', { name: 'Is the game fair?' }).check();
  await app.button('Start a new lesson').click();
  await app.press('Escape');
  await app.button(/^Menu/).click();
  for (const [place, name] of NAMES.entries()) {
    await app.button('Change player').click();
    await app.enter(name);
    await app.press(...'1231321312'.slice(0, place % 3 === 2 ? place / 2 : 10));
    if (place % 3 === 0) await answerQuiz(app, 'cba');
  }
  await app.openTeacher();
  await take(app, 'lesson', 'pupils done');
  await app.electron.close();

  const code = await launch(home, '--game=classic', '--seed=1');
  await code.enter('Matt');
  await code.button('See the code').click();
  await code.enter('paper');
  await take(code, 'code', 'Rolled');
  await code.electron.close();

  const arabic = await launch(home, '--language=ar', '--game=match', '--seed=1');
  await arabic.enter('نور');
  await arabic.press('1', '3', '3', '2');
  await arabic.page.locator('[data-side=player][data-shape=paper]').waitFor();
  await take(arabic, 'arabic', 'نور');
} finally {
  await Promise.all([computer.dispose(), home.dispose()]);
}
