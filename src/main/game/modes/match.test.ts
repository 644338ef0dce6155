import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../../shared/testing';
import { COMPUTERS } from '../opponents';
import { seededRandom } from '../seeded';
import { scripted, visit } from '../testing';

const matchAgainst = (opponent, rounds = 3, context = {}) =>
  visit({ startGame: 'match', match: { opponent, rounds }, ...context }).type('Alice');

it('plays its rounds without questions, then gives the score and asks again', () => {
  const player = matchAgainst('fair', 3, { random: scripted(2, 0, 2) }).type('r', 'r', 'r');
  expect(player.lines.slice(2)).toEqual([
    'Alice says rock, computer says scissors:  Alice wins!',
    'Alice says rock, computer says rock:  Draw!',
    'Alice says rock, computer says scissors:  Alice wins!',
    'Final score: 2 wins, 1 draw, 0 losses.',
    'Alice wins the match!',
  ]);
  expect(inEnglish(player.view.question?.prompt)).toBe('Do you want to play again (yes/no)?');
  expect(player.type('yes').view.game?.match).toMatchObject({ played: [], result: undefined });
});

it.each([
  ['fair', 'The computer wins the match!'],
  ['mind-reader', 'The mind reader wins the match!'],
])('a match that is lost to %s ends "%s"', (opponent, line) => {
  expect(matchAgainst(opponent, 1, { random: () => 0 }).type('s').lines).toContain(line);
});

it('played as first to 2, goes on past draws and its rounds, and so does the rematch', () => {
  const match = { opponent: 'fair', rounds: 1, firstTo: 2 };
  const player = matchAgainst('fair', 1, { match, random: () => 0 }).type(...'prsr');
  expect(player.view.game?.match?.result).toBeUndefined();
  expect(player.type('p').view.game?.match?.result).toBe('win');
  expect(player.type('yes', 's', 's').view.game?.match?.result).toBe('loss');
  expect(player.session.rounds.map(({ firstTo }) => firstTo)).toEqual(Array(7).fill(2));
});

describe('between friends', () => {
  const pick = (choice, side) => ({ type: 'choose', choice, side }) as const;

  it.each([
    [pick('rock', 'player'), pick('paper', 'opponent')],
    [pick('paper', 'opponent'), pick('rock', 'player')],
  ])('either may go first', (first, second) => {
    const { lines } = matchAgainst('friend').type('Bob').do(first).do(second);
    expect(lines.at(-1)).toBe('Alice says rock, Bob says paper:  Bob wins!');
  });

  it('the view is the same whatever the first pick was', () => {
    const views = ['rock', 'paper'].map(
      (shape) => matchAgainst('friend').type('Bob').do(pick(shape, 'opponent')).view,
    );
    expect(views[0].game?.match?.ready).toBe('opponent');
    expect(views[0]).toEqual(views[1]);
  });

  it('the final score names both, and two of one name are told apart', () => {
    const { lines } = matchAgainst('friend', 1)
      .type('alice')
      .do(pick('rock', 'player'))
      .do(pick('paper', 'opponent'));
    expect(lines.slice(-2)).toEqual([
      'Final score: Alice (left) 0, alice (right) 1, 0 draws.',
      'alice (right) wins the match!',
    ]);
  });

  it('the last pick of the friend who waits counts', () => {
    const friends = matchAgainst('friend').type('Bob');
    friends.do(pick('rock', 'player')).do(pick('scissors', 'player')).do(pick('rock', 'opponent'));
    expect(friends.lines.at(-1)).toBe('Alice says scissors, Bob says rock:  Bob wins!');
  });
});

describe('the mystery opponent', () => {
  const last = { player: 'scissors', opponent: 'rock' } as const;

  it.each([
    ['never-paper', [0.5, 0, 0.5]],
    ['favourite', [0.2, 0.6, 0.2]],
    ['copy', [0, 0, 1]],
    ['cycle', [0, 1, 0]],
    ['fair', [0.333, 0.333, 0.333]],
  ] as const)('plays %s in the shares %j', (kind, shares) => {
    const random = seededRandom(3);
    const mystery = COMPUTERS.mystery({ mystery: { kind, favourite: 'paper' } });
    mystery.observe(last);
    const shapes = Array.from({ length: 90_000 }, () => mystery.choose(random));
    const seen = ['rock', 'paper', 'scissors'].map(
      (shape) => shapes.filter((s) => s === shape).length / 90_000,
    );
    expect(seen).toEqual(shares.map((share) => expect.closeTo(share, 2)));
  });

  it.each([
    [true, 'copy', 'Right! It copies your last move.'],
    [true, 'cycle', 'That is not the rule. Play more rounds and guess again.'],
    [false, 'copy', 'Remember your guess! Your teacher will reveal the rule.'],
  ] as const)('with marking %s answers the guess %s', (marksGuesses, kind, line) => {
    expect(
      matchAgainst('mystery', 3, { marksGuesses }).do({ type: 'guess', kind }).lines.at(-1),
    ).toBe(line);
  });
});

describe('the mind reader', () => {
  it('remembers a player from one match to the next, and not the player before', () => {
    const player = matchAgainst('mind-reader', 8).type(...'rrrrrrrr', 'yes', 'r');
    expect(player.view.game?.round?.outcome).toBe('loss');
    expect(inEnglish(player.view.game?.match?.remarks[0].line)).toMatch(/\d+ times out of \d+/);
    player.do({ type: 'new-player' }).type('Bob', 'r');
    expect(inEnglish(player.view.game?.match?.remarks[0].line)).not.toMatch(/out of/);
  });

  it('sums up a rematch by that match alone', () => {
    const { lines } = matchAgainst('mind-reader', 10).type(
      ...'r'.repeat(10),
      'y',
      ...'r'.repeat(10),
    );
    expect(lines.slice(-2).join()).toMatch(/out of 10\b/);
    expect(lines.slice(-2).join()).not.toMatch(/out of 20/);
  });
});

describe('by other rules', () => {
  const matchBy = (rules, draws, setup = {}) =>
    visit({
      startGame: 'match',
      match: { opponent: 'fair', rounds: 3, rules, ...setup },
      random: scripted(...draws),
    }).type('Matt');

  it('Lizard-Spock takes five shapes, and seals the computer’s', () => {
    const player = matchBy('lizard-spock', [4, 3]).type('lizard', 's', 'SPOCK');
    expect(player.lines.filter((line) => !line.startsWith('Round')).slice(2)).toEqual([
      'Matt says lizard, computer says Spock:  Matt wins!',
      'That fits more than one answer. Type a little more.',
      'Matt says Spock, computer says lizard:  computer wins!',
    ]);
    expect(player.session.rounds).toMatchObject([
      { rules: 'lizard-spock', seal: { proof: expect.stringMatching(/^spock:/) } },
      { rules: 'lizard-spock', drawn: { opponent: 4 } },
    ]);
  });

  it('Points goes to the side with more points, not more wins', () => {
    const player = matchBy('points', [2, 2, 0]).type('rock', 'paper', 'rock');
    expect(player.lines.slice(-3)).toEqual([
      'Final score: 1 win, 1 draw, 1 loss.',
      'Points: Matt 2, computer 1.',
      'Matt wins the match!',
    ]);
    expect(player.type('yes').view.game?.match?.points).toEqual({ player: 0, opponent: 0 });
  });

  it('first to 2 points is over after one win with rock', () => {
    expect(matchBy('points', [0], { firstTo: 2 }).type('s').view.game?.match?.result).toBe('loss');
  });

  it.each([
    ['standard', 'fair'],
    ['lizard-spock', 'mind-reader'],
    ['lizard-spock', 'mystery'],
    ['points', 'mystery'],
  ])('%s against %s is the usual game', (rules, opponent) => {
    const player = matchBy(rules, [], { opponent }).type('lizard');
    expect(player.lines.at(-1)).toBe('That is not a valid choice.');
    expect(player.type('rock').session.rounds[0].rules).toBeUndefined();
  });
});
