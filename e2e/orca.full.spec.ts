import type { Computer } from './app';
import { expect } from './app';
import { test } from './orca';

test.skip(process.platform !== 'linux', 'Orca is the screen reader of Linux.');
// Orca won't start beside another of the same user.
test.describe.configure({ mode: 'default', timeout: 360_000 });

/** Seed 1 draws rock, rock, paper. Leaves Al on the menu. */
async function toMenu(computer: Computer, orca, settings = {}) {
  computer.store({ sound: 'off', ...settings });
  const app = await computer.launch('--seed=1', '--force-renderer-accessibility');
  await expect.poll(() => orca.speech).toContain('What is your name?');
  await orca.expectSaid();
  // Orca may have read on through the page, and left the field.
  await app.field.click();
  await orca.expectSaid();
  await app.enter('Al');
  await orca.expectSaid('Classic', 'Hello, Al');
  return app;
}

test('Classic and a ladder match are heard under Orca', async ({ computer, orca }) => {
  await toMenu(computer, orca);
  orca.press('Return');
  await orca.expectSaid('Choose from rock, paper, or scissors:');
  orca.press('1');
  await orca.expectSaid(
    "Computer's choice: rock",
    "It's a tie!",
    'Enter rock, paper, or scissors:',
  );
  orca.press('2');
  await orca.expectSaid('Paper wraps rock.', 'You win!', 'Do you want to play again');
  orca.press('Escape');
  await orca.expectSaid('Classic');
  orca.press('Down');
  await orca.expectSaid('Robot ladder');

  orca.press('Return');
  await orca.expectSaid('Me like one thing.', 'Win 7 of 10 rounds.', 'Play it myself');
  orca.press('Return');
  await orca.expectSaid('Rocky: Me like one thing.', 'Win 7 of 10 rounds.', 'Round 1 of 10');
  orca.press('2');
  await orca.expectSaid(
    'Al says paper, Rocky says rock',
    'Al 1, Rocky 0.',
    'Ouch!',
    'Round 2 of 10',
  );
  for (let round = 2; round < 10; round += 1) {
    orca.press('2');
    await orca.expectSaid('Al wins!', `Al ${round}, Rocky 0.`, `Round ${round + 1} of 10`);
  }
  orca.press('2');
  await orca.expectSaid('Al wins the match!', 'You won a star!', 'What now?');
  orca.press('Return');
  await orca.expectSaid('Dizzy: Round and round', 'Round 1 of 10');
});

test('building a robot and watching it are heard under Orca', async ({ computer, orca }) => {
  await toMenu(computer, orca);
  orca.press('Down', 'Right', 'Return');
  await orca.expectSaid('Robot’s name');
  orca.press('Tab');
  await orca.expectSaid('Add a rule');
  orca.press('Return');
  await orca.expectSaid('When?', 'If I won');
  orca.press('Right', 'Return');
  await orca.expectSaid('What do I play?', 'Rock push button');
  orca.press('Right', 'Return');
  await orca.expectSaid('Rule 2: If it was a draw. Paper.');
  orca.press('ctrl+z');
  await orca.expectSaid('The last change was undone.');

  orca.press('shift+Tab', 'shift+Tab');
  await orca.expectSaid('Watch it play');
  orca.press('Return');
  await orca.expectSaid('Who will it play against?', 'Rocky');
  orca.press('Return');
  await expect.poll(() => orca.speech).toMatch(/(Robot 1 says \w+, Rocky says rock.*){2}/);
  orca.press('Return');
  await expect
    .poll(() => orca.speech)
    .toMatch(/Robot 1 \d+, Rocky \d+\. (.* wins the match|The match is a draw)!/);
  await orca.expectSaid('Robot 1 against Rocky', 'Back push button');
  orca.press('Return');
  await orca.expectSaid('Play against it');
});

test('a knockout is heard under Orca', async ({ computer, orca }) => {
  const app = await toMenu(computer, orca);
  orca.press('Right', 'Right', 'Right', 'Return');
  await orca.expectSaid('Who is playing?');
  orca.press('B', 'o', 'Return');
  await orca.expectSaid('Bo added.', '1 player');
  orca.press('C', 'y', 'Return');
  await orca.expectSaid('Cy added.', '2 players');
  orca.press('Tab', 'Tab', 'Tab', 'Return');
  await app.expectScreen(/ against /);
  const { names, stages } = (await app.view()).knockout;
  const [left, right] = stages[0].map(({ entrant }) => names[entrant]);
  await orca.expectSaid(`${left} against ${right}`);

  orca.press('Return');
  await orca.expectSaid(
    'First to 2 wins',
    `${left} has the keys A, S, D.`,
    `${right} has the keys J, K, L.`,
  );
  orca.press('a');
  await orca.expectSaid(`${left} is ready.`);
  orca.press('k');
  await orca.expectSaid(`${left} says rock, ${right} says paper`, `${left} 0, ${right} 1.`);
  orca.press('a', 'k');
  await orca.expectSaid('Crown the champion', `${right} wins the match!`);
  orca.press('Return');
  await orca.expectSaid(`${right} wins the knockout!`);
  orca.press('Tab', 'Return');
  await orca.expectSaid('Same players again', ' against ');
});

test('the code and a bug hunt are heard under Orca', async ({ computer, orca }) => {
  const app = await toMenu(computer, orca, { motion: 'reduced' });
  orca.press('Return');
  await orca.expectSaid('Choose from rock, paper, or scissors:');
  await app.tabTo(app.button('See the code'));
  await orca.expectSaid('See the code');
  orca.press('Return');
  await orca.expectSaid('The program is open.');
  orca.press('2');
  await orca.expectSaid('You win!');
  orca.press('Next');
  await orca.expectSaid('Line 16', 'The condition is false');
  orca.press('Prior');
  await orca.expectSaid('Line 13', 'goes into the variable choice');

  orca.press('Escape');
  await orca.expectSaid('Classic');
  orca.press('Down', 'Down', 'Right', 'Right', 'Right', 'Right');
  await orca.expectSaid('Bug hunt');
  orca.press('Return');
  await orca.expectSaid('Bug 1: Shorty', 'Can you catch them all?');
  orca.press('Return');
  await orca.expectSaid('Run it 1,000 times', 'I always play rock');
  orca.press('Return');
  await orca.expectSaid('The game ran 1,000 times.', 'Paper: 0.');
  orca.press('Tab');
  await orca.expectSaid('Which line has the bug?', 'Line 1: import random');
  orca.press('Return');
  await orca.expectSaid('Line 1 is fine.', 'Clue:');
  orca.press('Down', 'Down', 'Down');
  await orca.expectSaid('Line 6');
  orca.press('Return');
  await orca.expectSaid('randint(1, 2)', 'You found the bug!');
  orca.press('Down', 'Return');
  await orca.expectSaid('Run it 1,000 times', 'Your fix is in the program.');
  orca.press('Return');
  await orca.expectSaid('Next bug', 'You caught the bug!');
});
