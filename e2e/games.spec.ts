import { createHash } from 'node:crypto';
import { expect, test } from './app';
import { shoot } from './friends';

// Seed 1 draws 0, 0, 1, 0, 0, 0, 1, 0, 1, 2, …

test('Classic, from the welcome to the goodbye, by keyboard alone', async ({ computer }) => {
  const app = await computer.launch('--seed', '1');
  await expect(app.page.getByText('Seed 1')).toBeVisible();
  await app.enter('Matt');
  await expect(app.button(/^Classic/)).toBeFocused();
  await app.enter('', 'lizard', 'rock', 'paper', 'no');
  await app.expectScreen('Thank you for playing, Matt');
  expect(await app.lines()).toEqual([
    'What is your name? Matt',
    'Hello, Matt',
    'Choose from rock, paper, or scissors: lizard',
    'That is not a valid choice.',
    'Enter rock, paper, or scissors: rock',
    "Computer's choice: rock",
    "It's a tie! Choose again.",
    'Enter rock, paper, or scissors: paper',
    "Computer's choice: rock",
    'Paper wraps rock.',
    'Congratulations! You win!',
    'Do you want to play again (yes/no)? no',
    'Thank you for playing, Matt',
  ]);
  expect(await app.score()).toEqual([1, 1, 0]);

  const closed = app.electron.waitForEvent('close');
  await app.tabTo(app.button('Quit'));
  await app.press('Enter').catch(() => {});
  await closed;
});

test('Classic by mouse alone', async ({ computer }) => {
  const app = await computer.launch('--seed=1');
  await app.button('Let’s play').click();
  await app.button(/^Classic/).click();
  await app.button('Scissors').click();
  await expect(app.page.getByText('Rolled 1: Rock')).toBeVisible();
  await expect(app.page.locator('[data-side=player]')).toHaveAttribute('data-shape', 'scissors');
  await expect(app.page.locator('[data-side=opponent]')).toHaveAttribute('data-shape', 'rock');
  await app.expectLastLines('Rock smashes scissors.', 'You lose! Computer wins!');
  await app.button('No').click();
  await app.expectScreen('Thank you for playing, Player');
});

test('at home, a name that has played already is welcomed back on the next screen', async ({
  computer,
}) => {
  const app = await computer.launch('--game=luck');
  await app.enter('Sam', 'n');
  await app.activate('New player');
  await app.enter('sam');
  await expect(app.page.getByRole('main').getByText('Welcome back')).toBeVisible();
});

test('Numbers waits for Enter after a digit', async ({ computer }) => {
  const app = await computer.launch('--seed=1', '--game=numbers');
  await app.enter('Matt');
  await app.press('1');
  await expect(app.field).toHaveValue('1');
  await app.enter('', '0', '3');
  await app.expectLastLines(
    'The computer is scissor. You are rock. You won',
    'scissor (0), rock (1), paper (2), quit (3): 0',
    'The computer is scissor. You are scissor too. It is a draw',
    'scissor (0), rock (1), paper (2), quit (3): 3',
    'Thank you for playing, Matt',
  );
});

test('Lucky hands plays at once, and Enter takes yes', async ({ computer }) => {
  const app = await computer.launch('--seed=1', '--game=luck');
  await app.enter('Matt');
  await app.expectLastLines('Hello, Matt', 'Matt says rock, computer says rock:  Draw!');
  await app.enter('', 'what', 'N');
  await app.expectLastLines(
    'Do you want to play again (yes/no)? yes',
    'Matt says paper, computer says rock:  Matt wins!',
    'Do you want to play again (yes/no)? what',
    "I'm sorry, I only understand yes or no.",
    'Do you want to play again (yes/no)? N',
    'Thank you for playing, Matt',
  );
  expect(await app.page.getByRole('log').innerText()).toContain('rock:  Draw!');
});

test('Is it an integer? marks the culprit, and states its limit', async ({ computer }) => {
  const app = await computer.launch('--game=integer');
  await app.enter('Matt', '  007 ', '', '3.0');
  await app.expectLastLines(
    'Type your input:   007 ',
    'The integer you typed is 7',
    'Type your input: ',
    "You didn't type an integer",
    'Type your input: 3.0',
    "You didn't type an integer",
  );
  await expect(app.page.locator('mark')).toHaveText('.');
  await app.field.fill('1'.repeat(100_000));
  await app.press('Enter');
  await app.expectLastLines('That is too long: the limit is 10,000 characters.');
  await app.press('Escape');
  await app.expectScreen('Hello, Matt');
});

for (const opponent of ['fair', 'mind-reader', 'mystery']) {
  test(`a match against ${opponent} loses no key, and no pick crosses the bridge early`, async ({
    computer,
  }) => {
    const app = await computer.launch('--game=match', `--opponent=${opponent}`);
    const traffic = await app.electron.evaluateHandle(({ ipcMain, webContents }) => {
      const crossed = [];
      for (const [channel, handler] of ipcMain._invokeHandlers) {
        ipcMain._invokeHandlers.set(channel, async (...args) => {
          const reply = await handler(...args);
          crossed.push(JSON.stringify(reply).replaceAll('\\', ''));
          return reply;
        });
      }
      const [page] = webContents.getAllWebContents();
      const send = page.send.bind(page);
      page.send = (...args) => (crossed.push(JSON.stringify(args)), send(...args));
      return crossed;
    });

    await app.enter('Matt');
    expect(await app.page.getByRole('main').innerText()).not.toMatch(/[\da-f]{8}/);
    await app.activate('Sealed pick');
    const whole = await app.page.getByLabel('SHA-256').innerText();
    await app.press('Escape');
    const views = (await traffic.jsonValue()).join();
    const before = views + (await app.page.content());
    await app.press('1');
    await app.expectRounds(1);
    await app.activate('Sealed pick');
    const proof = await app.page.getByLabel('Proof', { exact: true }).innerText();
    await app.press('Escape');
    expect(createHash('sha256').update(proof).digest('hex')).toBe(whole);
    expect(before).toContain(whole);
    expect(before).not.toContain(proof.split(':')[1]);
    // The choices name all three shapes; nothing else may name any.
    expect(views.replace(/"choices":\[.*?\]/g, '')).not.toMatch(/rock|paper|scissors/);

    await app.press(...'231231231');
    await expect(app.button('Yes')).toBeVisible();
    const rounds = computer.storedRounds();
    expect(rounds.map(({ playerShape }) => playerShape[0]).join('')).toBe('rpsrpsrpsr');
    const crossed = await traffic.jsonValue();
    const turnOfFirst = (part) =>
      Number(/"turn":(\d+)/.exec(crossed.find((text) => text.includes(part)))[1]);
    for (const { proof } of rounds) {
      const sealedIn = turnOfFirst(createHash('sha256').update(proof).digest('hex').slice(0, 8));
      expect(turnOfFirst(proof.split(':')[1])).toBe(sealedIn + 1);
    }
    const tally = ['win', 'draw', 'loss'].map(
      (kind) => rounds.filter(({ outcome }) => outcome === kind).length,
    );
    expect(await app.score()).toEqual(tally);
  });
}

test('the mystery rule can be guessed, and exactly one guess is right', async ({ computer }) => {
  const app = await computer.launch('--game=match', '--opponent=mystery');
  await app.enter('Matt');
  await expect(app.page.getByText('possibly unfair')).toBeVisible();
  for (let downs = 0; downs < 5; downs += 1) {
    await app.activate('Guess the rule');
    await app.press(...Array(downs).fill('ArrowDown'), 'Enter');
    await expect(app.field).toBeFocused();
  }
  await expect
    .poll(
      async () =>
        (await app.lines()).filter((line) => /^(Right|That is not the rule)/.test(line)).length,
    )
    .toBe(5);
  expect((await app.lines()).filter((line) => line.startsWith('Right!'))).toHaveLength(1);
});

test('friends share the keyboard in either order, or the mouse, and are treated alike', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch();
  await app.enter('Alice');
  await app.activate(/^Match/);
  await app.press('ArrowUp', 'Tab', 'Tab', 'Tab');
  await app.enter('٣', 'Bob');
  await app.press('k');
  await expect(app.page.getByText('Ready!')).toBeVisible();
  await expect(app.page.locator('[data-shape]')).toHaveCount(0);
  await shoot(app, 'a', 'sjdl');
  await app.expectLastLines(
    'Alice says rock, Bob says paper:  Bob wins!',
    'Alice says scissors, Bob says scissors:  Draw!',
  );
  await app.page.getByRole('group', { name: 'Alice', exact: true }).getByText('Rock').click();
  await app.page.getByRole('group', { name: 'Bob', exact: true }).getByText('Paper').click();
  await expect(app.page.locator('[data-verdict]')).toHaveText(
    /Bob wins the match!\s*Alice\s*0–2\s*Bob/,
  );
  await expect(app.page.locator('main [data-tint=loss]')).toHaveText([/No/]);
  await expect(app.field).toBeFocused();
});

test('every game can be played with Tab and Enter', async ({ computer }) => {
  computer.store({ motion: 'reduced', matchRounds: 1 });
  const app = await computer.launch('--seed=1');
  await app.enter('');
  const games = [
    [/^Classic/, 'Paper', 'No'],
    [/^Numbers/, 'Rock', 'Quit'],
    [/^Lucky/, 'No'],
    [/^Match/, 'Start the match', 'Scissors', 'No'],
  ];
  for (const buttons of games) {
    for (const name of [...buttons, 'Another game']) await app.activate(name);
  }
  expect(computer.storedRounds().map(({ game }) => game)).toEqual([
    'classic',
    'numbers',
    'luck',
    'match',
  ]);
});
