import { type App, expect, test } from './app';
import {
  type Child,
  HANDS_FREE,
  stopClock,
  teachClass,
  withGamepad,
  withOneSwitch,
} from './hands-free';
import { tour } from './tour';

async function playRounds(app: App, child: Child, shape: RegExp, rounds: number) {
  for (let round = 1; round <= rounds; round += 1) {
    await child.choose(app.button(shape));
    await app.expectRounds(round);
  }
}

async function playMatch(app: App, child: Child) {
  await child.choose(app.button(/^Match/));
  await child.choose(app.page.getByRole('radio', { name: /^Mind reader/ }));
  await child.choose(app.button(/^3$/));
  await child.choose(app.button('Start the match'));
  await playRounds(app, child, /^Scissors/, 3);
  expect((await app.view()).game.match).toMatchObject({
    opponent: 'mind-reader',
    played: Array(3).fill({ player: 'scissors' }),
  });
  await child.choose(app.button(/^Menu/));
}

async function winStar(app: App, child: Child) {
  await child.choose(app.button(/^Robot ladder/));
  await child.choose(app.button('Play it myself'));
  await playRounds(app, child, /^Paper/, 10);
  await child.choose(app.button('Back to the ladder'));
  const rocky = app.page.getByRole('radio', { name: /^Rocky.*Beaten by you/ });
  await child.choose(rocky);
  await expect(rocky).toBeChecked();
  await child.choose(app.button(/^Menu/));
}

async function catchBug(app: App, child: Child) {
  await child.choose(app.button('Bug hunt'));
  await child.choose(app.button('Bug 3'));
  await child.choose(app.button('Run it'));
  await child.choose(app.page.getByRole('option', { name: 'computer == "paper"' }).first());
  await child.choose(app.button('"paper" and computer == "rock"'));
  await child.choose(app.button('Run it'));
  await expect(app.button('Next bug')).toBeVisible();
}

for (const [way, switches, childAt] of HANDS_FREE) {
  test(`with ${way}, from the class list through a match, a star and a bug to the next player`, async ({
    computer,
  }) => {
    computer.store({ motion: 'reduced', switches, scanSeconds: 1 });
    const app = await computer.launch('--seed=1');
    await teachClass(app);
    await app.press('Escape');
    await stopClock(app);
    const child = await childAt(app);

    await child.choose(app.button('Tariq'));
    await app.expectScreen('Hello, Tariq');
    await child.choose(app.page.getByRole('radio', { name: 'Green' }));
    await expect(app.page.getByRole('radio', { name: 'Green' })).toBeChecked();
    for (const part of [playMatch, winStar, catchBug]) await part(app, child);
    await child.choose(app.button('Change player'));
    await child.choose(app.button('Di'));
    await app.expectScreen('Hello, Di');
  });
}

test('a switch and a pad play lizard and Spock', async ({ computer }) => {
  computer.store({ motion: 'reduced', switches: 'one', scanSeconds: 1 });
  const app = await computer.launch('--game=match', '--rules=lizard-spock');
  await stopClock(app);
  const [child, pad] = [withOneSwitch(app), await withGamepad(app)];
  await child.choose(app.button('Let’s play'));
  let rounds = 0;
  for (const player of [child, pad]) {
    for (const shape of [/^Lizard/, /^Spock/]) {
      await player.choose(app.button(shape));
      await app.expectRounds((rounds += 1));
    }
  }
  const { played } = (await app.view()).game.match;
  expect(played.map(({ player }) => player)).toEqual(['lizard', 'spock', 'lizard', 'spock']);
});

test('with one switch, the idle time begins only when the scan rests', async ({ computer }) => {
  computer.store({ motion: 'reduced', idleSeconds: 2, switches: 'one', scanSeconds: 0.5 });
  const app = await computer.launchKiosk('--game=match');
  await app.enter('Al');
  const stops = await app.page.evaluateHandle(() => {
    const names = [];
    addEventListener('focusin', ({ target }) => names.push(target.ariaLabel ?? target.innerText));
    return names;
  });
  await expect(app.page.getByRole('timer')).toBeVisible({ timeout: 60_000 });
  expect((await stops.jsonValue()).slice(-2)).toEqual([
    'Press your switch to go on.',
    'I’m still here',
  ]);
  await app.press('Space');
  await expect(app.page.getByRole('timer')).toBeHidden();
  await app.expectRounds(0);
});

test('Tab reaches every button, option and line of every screen', async ({ computer }) => {
  test.slow();
  computer.store({ motion: 'reduced' });
  const app = await computer.launch('--seed=1');
  await tour(app, 'Mia', async (where) => {
    const walk = await app.page.evaluateHandle(() => {
      const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
      const controls = layer.querySelectorAll('button, input, select, summary, [role=option]');
      // A PIN's keypad and a register's rows have keys of their own.
      const missed = new Set(
        [...controls].filter(
          (control) =>
            control.checkVisibility() && !control.matches(':disabled, .pad *, table input'),
        ),
      );
      const start = document.activeElement as HTMLElement;
      missed.delete(start);
      addEventListener('focusin', ({ target }) => missed.delete(target as Element));
      return { missed, start, stops: missed.size + layer.querySelectorAll('[tabindex], a').length };
    });
    // With some to spare, since a date takes several.
    await app.press(...Array((await walk.evaluate(({ stops }) => stops)) + 10).fill('Tab'));
    const missed = await walk.evaluate(({ missed, start }) => {
      start.focus();
      return [...missed].map(({ outerHTML }) => outerHTML);
    });
    expect.soft(missed, where).toEqual([]);
  });
});
