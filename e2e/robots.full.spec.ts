import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, type Computer, expect, PIN, test } from './app';
import { beatDizzy, pick } from './robots-tour';

const TABLE = [
  'rank,robot,score,wins,draws,losses',
  `1,'=1+1,1000,1000,0,0`,
  '2,"Lee, ""Jo""",-1000,0,0,1000',
];

/** Two good robots with awkward names, and one with a bad rule. */
function robotFolder(computer: Computer) {
  const folder = computer.path('robots');
  mkdirSync(folder);
  const plays = { '=1+1': 'paper', 'Lee, "Jo"': 'rock', Bad: 'lizard' };
  for (const [name, play] of Object.entries(plays)) {
    const robot = { format: 'roshambo-robot', version: 1, name, rules: [{ play }] };
    writeFileSync(join(folder, `${play}.json`), JSON.stringify(robot));
  }
  return folder;
}

const rule = (app: App, number: number) => app.page.getByRole('group', { name: `Rule ${number}` });

async function enterWorkshop(app: App, name: string) {
  await app.enter(name);
  await app.activate(/^Build a robot/);
  await expect(app.page.getByLabel('Robot’s name')).toBeFocused();
}

test('a robot is built and played by keyboard alone, and is there after a restart', async ({
  computer,
}) => {
  computer.store({ motion: 'reduced' });
  const app = await computer.launch();
  await enterWorkshop(app, 'Ada');
  await app.page.keyboard.type('<b>Al</b>');
  await app.tabTo(app.page.getByRole('radio', { name: 'Tin can' }));
  await app.press('ArrowRight');
  await app.tabTo(app.field);
  await app.press('Tab', 'Enter');
  await app.activate('Always');
  await app.press('ArrowRight', 'Enter');
  await expect(rule(app, 2)).toContainText('Paper');
  await app.tabTo(rule(app, 2).getByRole('button', { name: 'Move up' }));
  await app.press('Enter');
  await expect(rule(app, 2)).toContainText('I will never use this rule.');
  await app.activate('Remove this rule');
  await expect(rule(app, 2)).toHaveCount(0);
  await app.press('ControlOrMeta+z');
  await expect(rule(app, 1)).toContainText('Paper');

  await app.activate('Play against it');
  await expect(app.page.getByLabel('Sealed pick')).toBeVisible();
  await app.press('3');
  await app.expectLastLines('Ada says scissors, <b>Al</b> says paper:  Ada wins!');
  expect(computer.storedRounds()).toMatchObject([{ opponent: 'robot' }]);
  await app.press('Escape');
  await app.expectScreen('Build a robot');
  await app.electron.close();

  const later = await computer.launch();
  await later.enter('Ada');
  await later.activate(/^Build a robot/);
  await expect(later.button('Play against it')).toBeFocused();
  await expect(later.field).toHaveValue('<b>Al</b>');
  await expect(later.page.getByRole('radio', { name: 'Cat' })).toBeChecked();
  await expect(rule(later, 1)).toContainText('Paper');
});

test('a star leads on to the next robot, and lends the beaten one to the league', async ({
  computer,
}) => {
  const app = await computer.launch();
  await app.enter('Ada');
  await app.activate(/^Robot ladder/);
  await app.activate('Play it myself');
  await expect(app.page.getByText('Win 7 of 10 rounds.').first()).toBeAttached();
  await app.press(...'2222222111');
  await expect(app.page.getByRole('main').getByText('You won a star!')).toBeVisible();
  await expect(app.page.locator('[data-lit]')).toContainText('Next: Dizzy');
  await app.press('Enter');
  await beatDizzy(app);
  await expect(app.field).toHaveValue('');
  await app.activate('What beats my last move');
  await expect(app.page.locator('[data-lit]')).toContainText('Next: Copycat');
  await app.enter('no');
  await expect(app.page.getByRole('radio', { name: /^Dizzy.*Beaten by you/ })).toBeVisible();

  await app.press('Escape');
  await expect(app.button(/^Robot ladder/)).toHaveAccessibleName(/Next: Copycat 2 stars/);
  await app.activate(/^Build a robot/);
  await expect(app.field).toBeFocused();
  await app.page.keyboard.type('Bolt');
  await app.activate('Play against it');
  await expect(app.button('Sealed pick')).toBeVisible();
  await app.press('Escape', 'Escape');
  await expect(app.button('Your robot: Bolt')).toBeFocused();
  await app.activate(/^League/);
  await expect(app.button('Robots: 3')).toBeVisible();
  await app.activate('Play the league');
  await expect(app.page.getByRole('table', { name: 'Table' })).toContainText(/Points.*Rocky/);
  await expect(app.button(/^Save/)).toHaveCount(0);
});

test('a robot reaches another computer’s league through the class folder', async ({ computer }) => {
  const room = computer.setUpRoom();
  const builder = await computer.launch(...room.pupil('left'));
  const watcher = await computer.launch();
  await watcher.enter('Bo');
  await watcher.activate(/^League/);
  await enterWorkshop(builder, 'Ada');
  await builder.page.keyboard.type('Traveller');
  await builder.activate('Play against it');
  await watcher.activate('Robots: 1');
  // The teacher's computer is no kiosk, and its screen is seen by the class all the same.
  await expect(watcher.page.getByRole('dialog')).toContainText(/\w+ \d+/);
  await expect(watcher.page.getByText('Traveller')).toHaveCount(0);
  const [{ id, name }] = (await builder.command('robots')).value.robots;
  await watcher.command('allowRobotNames', { robots: [{ id, name }] });
  await expect(watcher.page.getByRole('dialog')).toContainText('Traveller');
});

test('in the kiosk a rule is dragged by mouse and by touch, but only by its builder', async ({
  computer,
}) => {
  const app = await computer.launchKiosk();
  await enterWorkshop(app, 'Ada');
  await app.button('Add a rule').click();
  await pick(app, 'If I won');
  await pick(app, 'Rock');
  const grips = await app.page.locator('.grip:not(svg)').all();
  const [first, second] = await Promise.all(grips.map((grip) => grip.boundingBox()));
  await grips[1].dragTo(grips[0]);
  await expect(rule(app, 1)).toContainText('If I won');

  const screen = await app.page.context().newCDPSession(app.page);
  for (const [type, box] of [['touchStart', first], ['touchMove', second], ['touchEnd']]) {
    const touchPoints = box ? [{ x: box.x + 20, y: box.y + 20 }] : [];
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect(rule(app, 2)).toContainText('If I won');

  await app.button('Change player').click();
  await app.expectScreen('Roshambo');
  await enterWorkshop(app, 'Ben');
  await app.button('All robots').click();
  await pick(app, /^(?!Robot)\w+ \d+$/);
  await expect(app.page.getByText('This robot belongs to someone else.')).toBeVisible();
  await expect(app.button(/Delete|Add a rule|file/)).toHaveCount(0);

  await app.openTeacher('Robots', PIN);
  await app.page.getByText('Robot names to check').click();
  await app.button('Allow this name').first().click();
  await app.button('Robot 1').click();
  await app.button('Delete').click();
  await pick(app, 'Delete');
  await expect(app.page.getByText('No robots yet.')).toBeVisible();
});

test('a teacher loads a folder, and saves the league and a robot', async ({ computer }) => {
  const app = await computer.launch();
  await app.openTeacher('Robots');
  await app.chooseFile(robotFolder(computer));
  await app.button('Load a folder').click();
  await expect(app.page.getByText(/Loaded 2 new robots.*lizard\.json: Rule 1/)).toBeVisible();

  async function save(button: string, name: string) {
    await app.chooseFile(computer.path(name));
    await app.activate(button);
    await expect(app.page.getByText(computer.path(name))).toBeVisible({ timeout: 20_000 });
    return readFileSync(computer.path(name), 'utf8');
  }
  await app.activate('Play the league');
  await app.resize(1024, 600);
  await expect(app.page.getByRole('table', { name: 'Who beat whom' })).toBeVisible();
  expect(await save('Save as CSV', 'league.csv')).toBe(`\ufeff${TABLE.join('\r\n')}\r\n`);
  await app.activate('Save as PDF');
  expect(await save('Table', 'league.pdf')).toMatch(/^%PDF/);
  await app.button('=1+1').click();
  const saved = JSON.parse(await save('Save to a file', 'robot.json'));
  expect(saved).toMatchObject({ name: '=1+1', rules: [{ play: 'paper' }] });
  await app.activate('Back');
  await app.button('Load a file').click();
  await expect(app.page.getByText('Loaded 0 new robots.')).toBeVisible();
});

test('--league prints the table, names a bad file, and repeats itself on a seed', ({
  computer,
}) => {
  const folder = robotFolder(computer);
  const { status, stdout, stderr } = computer.command('--league', folder);
  expect([status, stdout]).toEqual([0, `${TABLE.join('\n')}\n`]);
  expect(stderr).toContain('lizard.json: Rule 1: "play" must be one of rock, paper, scissors');

  const fair = { format: 'roshambo-robot', version: 1, name: 'Fair', rules: [] };
  writeFileSync(join(folder, 'fair.json'), JSON.stringify(fair));
  const seeded = () => computer.command('--league', folder, '--seed=3', '--rounds=200').stdout;
  expect(seeded()).toContain('Fair');
  expect(seeded()).toBe(seeded());
  expect(computer.command('--league', computer.path('nowhere')).status).toBe(1);
});
