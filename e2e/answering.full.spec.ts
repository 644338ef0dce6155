import { type App, expect, test } from './app';

const MATCH = ['--game=match', '--rounds=50', '--seed=1'];

/** A key as a particular layout reports it. */
async function pressRaw(app: App, key: string, code: string) {
  const cdp = await app.page.context().newCDPSession(app.page);
  await cdp.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key,
    code,
    text: key.length === 1 ? key : undefined,
  });
  await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
}

test('a held key acts once', async ({ computer }) => {
  const app = await computer.launch('--seed=1');
  const hold = async (key: string, repeats: number) => {
    for (let repeat = 0; repeat < repeats; repeat += 1) await app.page.keyboard.down(key);
    await app.page.keyboard.up(key);
  };
  await hold('Enter', 30);
  await app.expectScreen('Hello, Player');
  await app.press('Enter');
  await hold('1', 90);
  await app.expectLastLines("It's a tie! Choose again.");
  await expect(app.field).toHaveValue('');
  expect(computer.storedRounds()).toHaveLength(1);
});

test('a burst of clicks throws once, with or without motion', async ({ computer }) => {
  const app = await computer.launch(...MATCH);
  await app.enter('Al');
  await app.button('Rock').click({ clickCount: 5, delay: 20 });
  await app.expectRounds(1);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.button('Paper').dblclick();
  await app.expectRounds(2);
  await expect(app.field).toBeFocused();
  expect(computer.storedRounds()).toHaveLength(2);
});

test('digits go by position, and never with Ctrl, Alt or Meta', async ({ computer }) => {
  const app = await computer.launch(...MATCH);
  await app.enter('Al');
  await app.expectRounds(0);
  await app.press(
    'Control+1',
    'Alt+2',
    'Meta+3',
    'ControlOrMeta+a',
    'Backspace',
    'r',
    'Control+Enter',
    'Backspace',
  );
  await pressRaw(app, '&', 'Digit1');
  await app.press('Numpad2', 's', 'NumpadEnter');
  await app.expectRounds(3);
  expect(computer.storedRounds().map(({ playerShape }) => playerShape)).toEqual([
    'rock',
    'paper',
    'scissors',
  ]);
});

test('the key that a button shows works on any layout', async ({ computer }) => {
  const app = await computer.launch('--seed=1');
  await app.enter('Al');
  await app.press('ArrowDown', 'ArrowDown', 'Enter');
  await pressRaw(app, '&', 'Digit1');
  await app.enter('');
  await app.expectLastLines('The computer is scissor. You are rock. You won');
  await app.enter('١');
  await app.expectRounds(2);
  await app.press('Escape', 'ArrowRight', 'Enter');
  await app.expectRounds(3);
  await pressRaw(app, 'н', 'KeyY');
  await expect(app.field).toHaveValue('y');
  await app.enter('');
  await app.expectRounds(4);
});

test('friends’ keys are labelled as the keyboard is', async ({ computer }) => {
  const app = await computer.launch('--game=match', '--opponent=friend');
  await app.page.evaluate(async () => {
    // The real call first: the session denies every permission, and this must need none.
    const azerty = new Map(await navigator.keyboard.getLayoutMap()).set('KeyA', 'q');
    navigator.keyboard.getLayoutMap = async () => azerty;
  });
  await app.enter('Al', 'Bo');
  await expect(app.page.locator('main kbd')).toHaveText([...'QSDJKL']);
});

test('keys typed while a screen loads reach it', async ({ computer }) => {
  const app = await computer.launch();
  await app.enter('Al');
  await app.tabTo(app.button('Chance lab'));
  await app.press('Enter', 'Escape', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await app.expectRounds(1);
});

test('letters light a button but wait for Enter, and arrows move the light', async ({
  computer,
}) => {
  const app = await computer.launch('--game=classic', '--seed=1');
  await app.enter('Al');
  const lit = app.page.locator('[data-lit]');
  await expect(app.button('Rock')).toBeVisible();
  await expect(lit).toHaveCount(0);
  await app.page.keyboard.type('sci');
  await expect(lit).toContainText('Scissors');
  expect(await app.score()).toEqual([0, 0, 0]);
  await app.press('Enter');
  await expect(lit).toContainText('Yes');
  await app.press('ArrowRight', 'Space');
  await app.expectScreen('Thank you for playing, Al');
});

test('a throw too many does not spoil the answer to "play again"', async ({ computer }) => {
  const app = await computer.launch('--game=match', '--rounds=1');
  await app.enter('Al', '111y');
  await app.expectLastLines('Do you want to play again (yes/no)? y');
});

test('between friends the last key before "shoot" counts, a late one spends no pick, and Esc asks first', async ({
  computer,
}) => {
  const app = await computer.launch('--game=match', '--opponent=friend');
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.enter('Al', 'Bo');
  await app.press(...'slj');
  await expect(app.page.locator('.beating')).toHaveCount(2);
  await app.page.clock.runFor(1_400);
  await app.press('a');
  await app.page.getByRole('group', { name: 'Bo', exact: true }).getByText('Paper').click();
  expect((await app.view()).game.match.played).toEqual([]);
  await app.page.clock.runFor(100);
  await expect(app.page.locator('[data-shape]')).toHaveCount(2);
  await app.press('d');
  await app.page.clock.runFor(500);
  await expect(app.page.locator('[data-verdict]')).toContainText('Bo wins!');
  expect((await app.view()).game.match).toMatchObject({
    played: [{ player: 'rock', opponent: 'paper' }],
  });
  expect((await app.view()).game.match.ready).toBeUndefined();

  await app.press('Escape', 'Enter');
  await app.expectRounds(1);
  await expect(app.field).toBeFocused();
  await app.press('Escape', 'Tab', 'Enter');
  await app.expectScreen('Hello, Al');
});

test('a friend who uses switches has no chant to race against', async ({ computer }) => {
  computer.store({ switches: 'two', motion: 'reduced' });
  const app = await computer.launch('--game=match', '--opponent=friend');
  await app.page.clock.install();
  for (const text of ['Al', 'Bo'])
    await app.command('act', { turn: (await app.view()).turn, action: { type: 'answer', text } });
  await expect(app.page.getByRole('group', { name: 'Bo', exact: true })).toBeVisible();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.press(...'ak');
  await app.expectLastLines('Al says rock, Bo says paper:  Bo wins!');
});

test('the menu’s arrow keys follow its rows, and it comes back to what was chosen', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.enter('Al');
  for (const [key, name] of [
    ['ArrowRight', /^With a friend/],
    ['ArrowRight', /^Match/],
    ['ArrowRight', /^Knockout/],
    ['ArrowDown', /^League/],
    ['ArrowDown', /^Bug hunt/],
    ['ArrowLeft', /^Chance lab/],
    ['ArrowLeft', /^Is it/],
    ['ArrowUp', /^Build a robot/],
  ]) {
    await app.press(key);
    await expect(app.button(name)).toBeFocused();
  }
  await app.press('Enter', 'Escape');
  await expect(app.button(/^Build a robot/)).toBeFocused();
  await app.activate('Change player');
  await app.enter('Bo');
  await expect(app.button(/^Classic/)).toBeFocused();
});

test('Enter does not submit a name that an input method is composing', async ({ computer }) => {
  const app = await computer.launch();
  const cdp = await app.page.context().newCDPSession(app.page);
  await cdp.send('Input.imeSetComposition', { text: 'liming', selectionStart: 6, selectionEnd: 6 });
  await app.press('Enter');
  await cdp.send('Input.insertText', { text: '李明' });
  expect(await app.lines()).toEqual([]);
  await app.press('Enter');
  await app.expectScreen('Hello, 李明');
});

test('names stay text, in their own direction', async ({ computer }) => {
  const app = await computer.launch('--game=luck', '--seed=1');
  await app.enter('x'.repeat(41));
  await expect(app.page.getByRole('main')).toContainText('at most 40 characters');
  for (const name of ['Zoë', '<b>Al</b>', 'שרה 2']) {
    await app.enter(name, 'n');
    await app.expectScreen(`Thank you for playing, ${name}`);
    await expect(app.page.locator('h1 bdi')).toHaveText(name);
    await app.activate('New player');
  }
});

test('Ctrl+R and F5 do nothing, and a reload redraws the same score and seal', async ({
  computer,
}) => {
  const app = await computer.launch(...MATCH);
  await app.enter('Al');
  await app.press('2', '2', '1');
  await app.expectRounds(3);
  const seal = (await app.view()).game.sealed;
  const expectNoChange = async () => {
    await expect(app.field).toBeFocused();
    expect(await app.score()).toEqual([2, 0, 1]);
    expect((await app.view()).game.sealed).toBe(seal);
    expect(computer.storedRounds()).toHaveLength(3);
  };

  await app.page.evaluate(() => (window.neverReloaded = true));
  // Playwright's own presses would pass by the menu's shortcuts.
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    for (const key of [
      { keyCode: 'R', modifiers: ['control'] },
      { keyCode: 'F5' },
      { keyCode: 'F1' },
    ])
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, ...key });
  });
  await app.button('Close').click();
  await expectNoChange();
  expect(await app.page.evaluate(() => window.neverReloaded)).toBe(true);

  await app.page.reload();
  await expectNoChange();
});

test('F1 shows this screen’s keys, takes no answers and gives focus back', async ({ computer }) => {
  const app = await computer.launch(...MATCH);
  await app.enter('Al');
  await app.press('F1', '1');
  await expect(app.page.getByRole('dialog')).toContainText('Play rock, paper or scissors');
  await app.press('Escape');
  await expect(app.field).toBeFocused();
  await app.page.getByText('Round 1 of 50').last().click();
  await expect(app.field).toBeFocused();
});
