import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { App, Computer } from '../e2e/app';
import { pickOne } from '../src/main/game/random';
import { seededRandom } from '../src/main/game/seeded';
import { OUTCOMES, SHAPES } from '../src/shared/domain';
import { MEMORIES, type Rule } from '../src/shared/robots';
import { median, percentile, report } from './measure';
import { frameGapsDuring, reportFrames } from './play';
import { sized } from './size';

const ROBOTS = 40;
const WATCH_MS = sized(8_000, 200);
const random = seededRandom(1);

function someRules(): Rule[] {
  return [
    { if: { theirStreak: 2 + random(3) }, play: { beat: 'theirLast' } },
    { if: { every: 3 + random(5) }, play: pickOne(SHAPES, random) },
    { if: { myLast: pickOne(SHAPES, random), theirLast: 'rock' }, play: pickOne(MEMORIES, random) },
    { if: { lastOutcome: pickOne(OUTCOMES, random) }, play: { loseTo: pickOne(MEMORIES, random) } },
    { play: { rock: 1 + random(3), paper: 1 + random(3), scissors: 1 + random(3) } },
  ];
}

async function loadRobots(app: App, folder: string): Promise<void> {
  mkdirSync(folder);
  for (let number = 1; number <= ROBOTS; number += 1) {
    const robot = {
      format: 'roshambo-robot',
      version: 1,
      name: `Bot ${number}`,
      rules: someRules(),
    };
    writeFileSync(join(folder, `${number}.json`), JSON.stringify(robot));
  }
  await app.chooseFile(folder);
  await app.openTeacher('Robots');
  await app.button('Load a folder').click();
  await app.button(`Robots: ${ROBOTS}`).waitFor();
  await app.press('Escape');
}

/** Runs in the page. Asks for the view all the while, as a key press would. */
async function timeLeague(button: HTMLElement): Promise<{ drawn: number; answers: number[] }> {
  const [start, answers] = [performance.now(), [] as number[]];
  button.click();
  // The last league's table is still up, so wait until the new one is being played out.
  while (!document.querySelector('.headline[aria-busy=true]')) {
    const asked = performance.now();
    await window.roshambo.view();
    answers.push(performance.now() - asked);
    await new Promise(requestAnimationFrame);
  }
  await new Promise((drawn) => window.setTimeout(drawn));
  return { drawn: performance.now() - start, answers };
}

async function reportLeague(app: App): Promise<void> {
  const runs = [];
  while (runs.length < sized(5, 1)) {
    await app.button(/^League/).click();
    await app.button(`Robots: ${ROBOTS}`).waitFor();
    runs.push(await app.button('Play the league').evaluate(timeLeague));
    await app.press('Escape');
  }
  const drawn = median(runs.map((run) => run.drawn));
  report(
    'League of 40 robots, 1,000 rounds a match',
    `${drawn.toFixed(0)} ms`,
    '< 1000 ms',
    drawn < 1_000,
  );
  const answer = percentile(
    runs.flatMap((run) => run.answers),
    0.95,
  );
  report(
    'A command’s reply meanwhile',
    `${answer.toFixed(0)} ms at the 95th percentile`,
    '≤ 33 ms',
    answer <= 33,
  );
}

async function reportWatching(app: App): Promise<void> {
  await app.button(/^Build a robot/).click();
  await app.button('All robots').click();
  await app.button(/^Bot 1$/).click();
  await app.button('Watch it play').click();
  await app.button(/^Bot 2$/).click();
  for (const pace of ['Slow', 'Fast']) {
    await app.button(pace).click();
    reportFrames(`robots on ${pace}`, await frameGapsDuring(app, () => setTimeout(WATCH_MS)));
  }
}

export async function league(computer: Computer): Promise<void> {
  const app = await computer.launch();
  await app.enter('Al');
  await loadRobots(app, computer.path('robots'));
  await reportLeague(app);
  await reportWatching(app);
}
