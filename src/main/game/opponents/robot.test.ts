import { describe, expect, it } from 'vitest';
import { SHAPES } from '../../../shared/domain';
import { goalByHand, RUNGS } from '../../../shared/robots';
import { pickOne } from '../random';
import { scoreOf } from '../rules';
import { seededRandom } from '../seeded';
import { COMPUTERS } from '.';
import { playBout } from './bout';
import { goalIn, builtInRobot } from './ladder';
import { playRound } from './player';
import { RobotPlayer } from './robot';
import { unreachableIn } from './unreachable';

const shapeOf = (letter) => SHAPES.find(([first]) => first === letter);

/** A robot that has seen these rounds, each written as its own letter and then the other side's. */
function after(rounds, ...rules) {
  const robot = new RobotPlayer(rules);
  for (const [mine, theirs] of rounds.match(/\w\w/g) ?? [])
    robot.observe({ opponent: shapeOf(mine), player: shapeOf(theirs) });
  return robot;
}

describe('a robot', () => {
  it.each([
    [{}, ['', 'rr'], []],
    [{ myLast: 'rock' }, ['rp', 'ss rs'], ['', 'pr', 'rr sr']],
    [{ theirLast: 'paper' }, ['rp', 'ss sp'], ['', 'pr', 'rp rs']],
    [{ lastOutcome: 'win' }, ['rs', 'pr', 'sp'], ['', 'sr', 'rs rr']],
    [{ lastOutcome: 'draw' }, ['rr', 'rs pp'], ['', 'rs', 'sr']],
    [{ lastOutcome: 'loss' }, ['sr', 'rp', 'ps'], ['', 'rs', 'ss']],
    [{ theirStreak: 1 }, ['rp', 'rp rs'], ['']],
    [{ theirStreak: 2 }, ['rp sp', 'rp rp rp'], ['', 'rp', 'rp rs', 'rp rp rs']],
    [{ round: 1 }, [''], ['rr']],
    [{ round: 3 }, ['rr rr'], ['', 'rr', 'rr rr rr']],
    [{ every: 1 }, ['', 'rr'], []],
    [{ every: 2 }, ['rr', 'rr rr rr'], ['', 'rr rr']],
    [{ every: 2, theirLast: 'rock' }, ['pr'], ['pp', 'pr pr']],
  ])('finds that %j holds after %j and not after %j', (condition, holding, failing) => {
    const applies = (rounds) =>
      after(rounds, { if: condition, play: 'rock' }, { play: 'paper' }).choose(() => 0) === 'rock';
    expect([...holding, ...failing].filter(applies)).toEqual(holding);
  });

  it.each([
    ['rock', '', 'rock'],
    ['paper', '', 'paper'],
    ['scissors', '', 'scissors'],
    ['myLast', 'rr ps', 'paper'],
    ['theirLast', 'rr ps', 'scissors'],
    ['theirFavourite', 'rp rp rs', 'paper'],
    ['theirFavourite', 'rp rs', 'scissors'],
    ['theirFavourite', 'rs rp rp rs rr', 'scissors'],
    [{ beat: 'myLast' }, 'ps', 'scissors'],
    [{ beat: 'theirLast' }, 'ps', 'rock'],
    [{ beat: 'theirFavourite' }, 'rp rp rs', 'scissors'],
    [{ loseTo: 'myLast' }, 'ps', 'rock'],
    [{ loseTo: 'theirLast' }, 'ps', 'paper'],
    [{ loseTo: 'theirFavourite' }, 'rp rp rs', 'rock'],
  ])('plays %j after "%s" as %s', (play, rounds, shape) => {
    const robot = after(rounds, { play });
    expect([robot.choose(() => 0), robot.fired]).toEqual([shape, 0]);
  });

  it.each(['myLast', 'theirLast', 'theirFavourite', { beat: 'myLast' }, { loseTo: 'theirLast' }])(
    'passes over %j in round 1',
    (play) => {
      const robot = after('', { play }, { play: 'scissors' });
      expect([robot.choose(() => 0), robot.fired]).toEqual(['scissors', 1]);
    },
  );

  it.each([
    [[], [1 / 3, 1 / 3, 1 / 3]],
    [[{ play: { rock: 2, paper: 1, scissors: 1 } }], [0.5, 0.25, 0.25]],
    [[{ play: { paper: 3, scissors: 1 } }], [0, 0.75, 0.25]],
    [[{ play: { rock: 0.1, paper: 0.4 } }], [0.2, 0.8, 0]],
  ])('with the rules %j plays the shares %j', (rules, shares) => {
    const [robot, random] = [new RobotPlayer(rules), seededRandom(1)];
    const played = Array.from({ length: 40_000 }, () => robot.choose(random));
    expect(SHAPES.map((shape) => played.filter((one) => one === shape).length / 40_000)).toEqual(
      shares.map((share) => share && expect.closeTo(share, 2)),
    );
  });
});

describe('a lesson prepared on a seed', () => {
  // What version 1 played on seed 7, against rock, paper, scissors in turn.
  it.each([
    ['fair', {}, 'srsprprpspsrrsprsrsppsrs'],
    ['mystery', { mystery: { kind: 'fair', favourite: 'rock' } }, 'srsprprpspsrrsprsrsppsrs'],
    [
      'mystery',
      { mystery: { kind: 'never-paper', favourite: 'rock' } },
      'srsrssssrsrsrsrrrrsrrrss',
    ],
    ['mystery', { mystery: { kind: 'favourite', favourite: 'rock' } }, 'rrrrprrsrrrrrrrrrrprrssr'],
    ['mystery', { mystery: { kind: 'favourite', favourite: 'paper' } }, 'prpppppsrprprrrpprprpssp'],
    [
      'mystery',
      { mystery: { kind: 'favourite', favourite: 'scissors' } },
      'srsspsssrsrsrrrssrprssss',
    ],
    ['mystery', { mystery: { kind: 'copy', favourite: 'rock' } }, 'srpsrpsrpsrpsrpsrpsrpsrp'],
    ['mystery', { mystery: { kind: 'cycle', favourite: 'rock' } }, 'srpsrpsrpsrpsrpsrpsrpsrp'],
  ])('still gets from %s %j the shapes %s', (kind, setup, expected) => {
    const [computer, random] = [COMPUTERS[kind](setup), seededRandom(7)];
    const played = [...expected].map((_, round) => {
      const opponent = computer.choose(random);
      computer.observe({ player: SHAPES[round % 3], opponent });
      return opponent[0];
    });
    expect(played.join('')).toBe(expected);
  });
});

describe('a rule that is never reached', () => {
  const ANY = { rock: 1, paper: 1, scissors: 1 };

  it.each([
    [
      [{ play: 'rock' }, { if: { round: 2 }, play: 'paper' }],
      [1, 2],
    ],
    [[{ play: 'theirLast' }, { play: 'paper' }], [2]],
    [[{ if: { round: 1 }, play: 'myLast' }], [0]],
    [[{ if: { myLast: 'rock', theirLast: 'rock', lastOutcome: 'win' }, play: ANY }], [0]],
    [
      [{ if: { myLast: 'paper' }, play: 'scissors' }, { play: 'rock' }],
      [0, 2],
    ],
    [[250, 1000, 999].map((every) => ({ if: { every }, play: ANY })), [1]],
    [[{ if: { theirStreak: 1000 }, play: ANY }], []],
  ])('in %j is at %j', (rules, places) => expect(unreachableIn(rules)).toEqual(places));

  /** Plays on through every pair of shapes that can follow, visiting each state once. */
  function reachedByBruteForce(rules) {
    const [reached, visited] = [new Set(), new Set()];
    function explore(history) {
      const theirs = history.map((round) => round[1]).join('');
      const state = `${history.length} ${history.at(-1)} ${/(.)\1*$/.exec(theirs)?.[0]}`;
      if (history.length > 6 || visited.has(state)) return;
      visited.add(state);
      for (const ticket of [0, 1, 2]) {
        const robot = after(history.join(' '), ...rules);
        const [mine] = robot.choose(() => ticket);
        reached.add(robot.fired ?? rules.length);
        for (const next of 'rps') explore([...history, mine + next]);
      }
    }
    explore([]);
    return reached;
  }

  it.each([
    ['is always found, if the robot can play any shape', [ANY], true],
    ['is never claimed wrongly', [ANY, ...SHAPES, 'myLast', { beat: 'theirLast' }], false],
  ])('%s', (_, plays, exact) => {
    const random = seededRandom(5);
    const PARTS = {
      myLast: SHAPES,
      theirLast: SHAPES,
      lastOutcome: ['win', 'draw', 'loss'],
      theirStreak: [1, 2, 3],
      round: [1, 2, 3],
      every: [1, 2],
    };
    const someRule = () => {
      const parts = Object.entries(PARTS).filter(() => random(4) === 0);
      const condition = parts.map(([key, values]) => [key, pickOne(values, random)]);
      return { if: Object.fromEntries(condition), play: pickOne(plays, random) };
    };
    for (let run = 0; run < 30; run += 1) {
      const rules = Array.from({ length: 5 }, someRule);
      const reached = reachedByBruteForce(rules);
      const never = [0, 1, 2, 3, 4, 5].filter((place) => !reached.has(place));
      const claimed = unreachableIn(rules);
      expect(never, JSON.stringify(rules)).toEqual(
        exact ? claimed : expect.arrayContaining(claimed),
      );
    }
  });
});

describe('the ladder', () => {
  const SOLUTIONS = [
    [{ play: 'paper' }],
    [{ play: { loseTo: 'theirLast' } }],
    [{ play: { beat: 'myLast' } }],
    [{ play: { loseTo: 'myLast' } }],
    [{ if: { lastOutcome: 'win' }, play: { beat: 'myLast' } }, { play: { beat: 'theirLast' } }],
    [
      { if: { every: 3 }, play: 'rock' },
      { if: { lastOutcome: 'win' }, play: { loseTo: 'myLast' } },
      { play: 'theirLast' },
    ],
  ];

  function starsByHandIn1000(rules, rung) {
    const [random, { rounds, wins }] = [seededRandom(2), goalByHand(rung)];
    return Array.from({ length: 1_000 }, () => {
      const sides = [rules, builtInRobot(rung).rules].map((own) => new RobotPlayer(own));
      return scoreOf(Array.from({ length: rounds }, () => playRound(...sides, random))).win;
    }).filter((won) => won >= wins).length;
  }

  it.each(SOLUTIONS.map((rules, place) => [RUNGS[place], rules]))(
    'gives the star of %s by hand to insight, and not to random keys or one shape',
    (rung, solution) => {
      expect(starsByHandIn1000(solution, rung)).toBe(1_000);
      expect(starsByHandIn1000([], rung)).toBeLessThan(40);
      for (const play of rung === 'rocky' ? [] : SHAPES)
        expect(starsByHandIn1000([{ play }], rung)).toBe(0);
    },
  );

  function winsIn20(rules, rung) {
    const random = seededRandom(2);
    const bouts = Array.from({ length: 20 }, () =>
      playBout({ player: { rules }, opponent: builtInRobot(rung) }, random),
    );
    return bouts.filter((bout) => goalIn(bout, rung).met).length;
  }

  it.each(SOLUTIONS.map((rules, place) => [RUNGS[place], rules, SOLUTIONS[place - 1] ?? []]))(
    'lets a robot beat %s, but not with the idea that beat the one below',
    (rung, solution, earlier) => {
      expect(winsIn20(solution, rung)).toBe(20);
      expect(winsIn20(earlier, rung)).toBeLessThan(10);
    },
  );
});
