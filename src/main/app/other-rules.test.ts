import { expect, it } from 'vitest';
import { rowsOf, start } from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { projectionOf } from '../results/projection';
import { resultsFor } from '../results/results';
import { act, emptyFolder, kill, openApp, type } from './testing';

// Seed 1 draws rock, rock, paper of three shapes.
const openMatch = (flags, folder = emptyFolder()) =>
  openApp(folder, { game: 'match', rounds: 3, seed: 1, ...flags });
const resultsBy = (app, rules) =>
  resultsFor(
    app,
    { of: { scope: 'lesson' }, kind: { opponent: 'fair', seeded: true, rules } },
    NEVER_YIELD,
  );

it('the CSV gives each round its rules and its points', async () => {
  const app = type(openMatch({ rules: 'points' }), 'Al', 'scissors', 'paper', 'paper');
  act(app, {
    type: 'play',
    game: 'match',
    match: { opponent: 'friend', rounds: 1, rules: 'lizard-spock' },
  });
  type(app, 'Bo');
  act(app, { type: 'choose', choice: 'lizard', side: 'player' });
  act(app, { type: 'choose', choice: 'spock', side: 'opponent' });
  const columns = ['player_shape', 'opponent_shape', 'outcome', 'rules', 'points'];
  expect((await rowsOf(app)).map((row) => columns.map((name) => row[name]).join(' '))).toEqual([
    'scissors rock loss points -2',
    'paper rock win points 1',
    'paper paper draw points 0',
    'lizard spock win lizard-spock 1',
  ]);
  expect(await rowsOf(app, { sheet: 'pupils' })).toMatchObject([
    { pupil: 'Al', rules: 'points', rounds: '3', paper: '2' },
    { pupil: 'Al', rules: 'lizard-spock', rounds: '1', lizard: '1' },
    { pupil: 'Bo', rules: 'lizard-spock', rounds: '1', spock: '1' },
  ]);
});

it('results keep each rule set apart, with its own chances', async () => {
  const app = type(openMatch({ rules: 'points' }), 'Al', 'scissors', 'paper', 'paper');
  for (const [rules, picks] of [
    ['standard', ['rock']],
    ['lizard-spock', ['lizard', 'spock']],
  ]) {
    act(app, {
      type: 'play',
      game: 'match',
      match: { opponent: 'fair', rounds: picks.length, rules },
    });
    type(app, ...picks);
  }
  expect((await resultsBy(app)).leftOut).toMatchObject([
    { rules: 'points', rounds: 3 },
    { rules: 'lizard-spock', rounds: 2 },
  ]);
  expect((await resultsBy(app, 'points')).summary.running.at(-1).pay).toEqual({
    rock: { rounds: 0, points: 0 },
    paper: { rounds: 2, points: 1 },
    scissors: { rounds: 1, points: -2 },
  });

  const { summary, dots } = await resultsBy(app, 'lizard-spock');
  expect(summary.grid).toHaveLength(25);
  expect(summary.shapes.player).toEqual({ rock: 0, paper: 0, scissors: 0, lizard: 1, spock: 1 });
  expect(summary).not.toHaveProperty('fairness');
  expect(dots.columns.map(({ expected }) => expected)).toEqual(
    [9 / 25, 12 / 25, 4 / 25].map((chance) => expect.closeTo(chance)),
  );
});

it('--rules passes over an opponent in the settings that knows no others', () => {
  const app = openMatch({ rules: 'lizard-spock' });
  app.changeSettings({ startOpponent: 'mystery' });
  expect(type(app, 'Al').view().game.match).toMatchObject({
    opponent: 'fair',
    rules: 'lizard-spock',
  });
});

it('another lesson is played by the standard rules, whatever the flag says', () => {
  const app = openMatch({ rules: 'lizard-spock' });
  start(app, { readyMade: 'fair' });
  expect(type(app, 'Al').view().game.match.rules).toBeUndefined();
});

it('the Points lesson opens on its own slides, whatever its teacher played last', async () => {
  const app = type(openMatch({}), 'Teacher', 'rock');
  start(app, { readyMade: 'pay' });
  app.slides.open({ of: { scope: 'lesson' } });
  expect((await projectionOf(app, NEVER_YIELD)).slides[0]).toBe('predict');
});

it('“Which move pays best?” is played with Points, also after a restart, and has its slides', async () => {
  const first = openMatch({});
  start(first, { readyMade: 'pay' });
  kill(type(first, 'Al', 'scissors'));
  const app = type(openMatch({}, first.launch.folder), 'Al');
  expect(app.view().game.match).toMatchObject({ rounds: 30, points: { player: 0, opponent: 2 } });

  app.slides.open({ of: { scope: 'lesson' } });
  const { slides } = await projectionOf(app, NEVER_YIELD);
  expect(slides).toEqual(['predict', 'pay', 'tryMixes', 'bestMix', 'answers', 'rightAnswers']);
});
