import { type App, expect, test } from './app';
import { pick } from './robots-tour';

async function handOverTo(app: App, name: string) {
  await app.button('Change player').click();
  await app.expectScreen('Roshambo');
  await app.enter(name);
  await app.expectScreen(`Hello, ${name}`);
}

const handOf = (app: App, side: string) => app.page.locator(`.duel [data-side=${side}]`);

test('a hand that was won is worn after a restart and as the friend, by its winner alone', async ({
  computer,
}) => {
  const first = await computer.launch();
  await first.enter('Ada');
  expect(await first.command('prefer', { costume: 'rocky' })).toMatchObject({ ok: false });
  await first.activate(/^Robot ladder/);
  await first.activate('Play it myself');
  await first.press(...'2'.repeat(10));
  await first.activate('Wear its hand');
  await expect(handOf(first, 'player')).toHaveAttribute('data-paint', 'stone');
  await first.press('Enter');
  await expect(first.page.locator('.speech')).toHaveText('Round and round and round I go!');
  await first.kill();

  const app = await computer.launch();
  await app.enter('Ada', '');
  await expect(handOf(app, 'player')).toHaveAttribute('data-paint', 'stone');
  await handOverTo(app, 'Ben');
  await app.button(/^With a friend/).click();
  await expect(app.button('Ben')).toHaveCount(0);
  await app.button('Ada').click();
  await expect(handOf(app, 'opponent')).toHaveAttribute('data-paint', 'stone');
  await expect(handOf(app, 'player')).not.toHaveAttribute('data-paint');

  await handOverTo(app, 'Ada');
  await app.page.getByRole('radio', { name: 'Yellow' }).check();
  await app.button(/^Classic/).click();
  await expect(handOf(app, 'player')).not.toHaveAttribute('data-paint');
});

test('a friend who only typed their name is offered for a knockout', async ({ computer }) => {
  const app = await computer.launch('--game=match', '--opponent=friend');
  await app.enter('Ada', 'Ben');
  await app.press('Escape');
  await app.activate('Knockout');
  await app.activate(/^Ada$/);
  await app.activate(/^Ben$/);
  await expect(app.button(/^(Ada|Ben)$/)).toHaveCount(0);
  await app.activate('Make the bracket');
  await app.expectScreen(/Ada against Ben|Ben against Ada/);
});

test('at home a robot stays its builder’s, who can bring it back', async ({ computer }) => {
  const app = await computer.launch();
  await app.enter('Ada');
  await app.activate(/^Build a robot/);
  await app.field.fill('Bolt');
  await expect(app.button('Delete')).toBeVisible();
  await handOverTo(app, 'Ben');
  await app.activate(/^Build a robot/);
  await app.activate('All robots');
  await pick(app, 'Bolt Built by Ada');
  await expect(app.button('Make a copy')).toBeVisible();
  await expect(app.button(/Delete|Add a rule/)).toHaveCount(0);

  await handOverTo(app, 'Ada');
  await app.activate(/^Build a robot/);
  await app.activate('Delete');
  await pick(app, 'Delete');
  await expect(app.field).toHaveValue('Robot 1');
  await app.activate('All robots');
  await pick(app, 'Bolt');
  await expect(app.field).toHaveValue('Bolt');
  await app.press('Escape');
  await expect(app.button('Your robot: Bolt')).toBeVisible();
});
