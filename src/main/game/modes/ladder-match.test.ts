import { describe, expect, it } from 'vitest';
import { CARDS } from '../../../shared/answers';
import { SHAPES } from '../../../shared/domain';
import { goalByHand, RUNGS } from '../../../shared/robots';
import { builtInRobot } from '../opponents/ladder';
import { seededRandom } from '../seeded';
import { act } from '../session';
import { visit } from '../testing';
import { viewOf } from '../view';

function climber(seed = 1, hasStar = false) {
  const salts = seededRandom(seed);
  return visit({
    random: seededRandom(seed),
    seal: () => ({ proof: '', digest: salts(2 ** 32).toString(16) }),
    findRobot(id) {
      const above = RUNGS[RUNGS.indexOf(id) + 1];
      return { ...builtInRobot(id), rung: { id, hasStar, next: above && builtInRobot(above) } };
    },
  }).type('Al');
}

/** Plays a whole match by repeating these shapes. */
function drum(player, rung, pattern = SHAPES) {
  player.do({ type: 'challenge', robot: rung, from: 'ladder' });
  for (let round = 0; round < goalByHand(rung).rounds; round += 1)
    player.do({ type: 'choose', choice: pattern[round % pattern.length] });
  return player;
}

const boardOf = ({ session }) => viewOf(session).game.match.ladder;
const isTrue = (rung) => (rules) =>
  JSON.stringify(rules) === JSON.stringify(builtInRobot(rung).rules);
const trueCard = (player, rung) => CARDS[boardOf(player).cards.findIndex(isTrue(rung))];
const falseCard = (player, rung) => CARDS.find((card) => card !== trueCard(player, rung));

describe('after beating Copycat', () => {
  it('the star waits for its rule, and the view does not mark the true card', () => {
    const player = drum(climber(), 'copycat');
    expect(boardOf(player)).toMatchObject({ met: undefined, newStar: false });
    expect(JSON.stringify(player.view)).not.toMatch(/mistake|would/);
    expect(player.type('', '1', 'yes').view.question.id).toBe('rule');
    expect(boardOf(player.type(trueCard(player, 'copycat'))).newStar).toBe(true);
    expect(player.lines.at(-1)).toBe('You won a star!');
  });

  it('a wrong card says what it would have played, and there is no second pick', () => {
    const player = drum(climber(), 'copycat');
    const right = trueCard(player, 'copycat');
    player.type(falseCard(player, 'copycat'));
    const [, round, would, did] =
      /^In round (\d+) that rule would have played (\w+)\. Copycat played (\w+)\.$/.exec(
        player.lines.at(-1),
      );
    expect(player.view.game.match.played[round - 1].opponent).toBe(did);
    expect(would).not.toBe(did);
    expect(boardOf(player.type(right)).met).toBe(false);
    expect(player.type('yes').view.game.match.played).toEqual([]);
  });

  it('two wrong cards bring the hint', () => {
    const player = climber();
    const hints = [1, 2].map(() => {
      drum(player, 'copycat');
      return boardOf(player.type(falseCard(player, 'copycat'))).hint !== undefined;
    });
    expect(hints).toEqual([false, true]);
  });

  it.each(['no', 'back'])(
    'with its star won already, no card is asked for, and %s leaves',
    (word) => {
      const player = drum(climber(1, true), 'copycat');
      expect(boardOf(player)).toMatchObject({ met: true, cards: undefined });
      expect(player.type(word).view.screen).toBe('ladder');
    },
  );

  it('the true card is in no fixed place', () => {
    const places = Array.from({ length: 30 }, (_, seed) =>
      trueCard(drum(climber(seed), 'copycat'), 'copycat'),
    );
    expect(new Set(places)).toEqual(new Set(CARDS));
  });
});

it('Rocky gives a star for the wins alone', () => {
  expect(boardOf(drum(climber(), 'rocky', ['paper'])).newStar).toBe(true);
});

describe('drumming a pattern of up to four shapes, and picking a card at random', () => {
  const longer = (patterns) =>
    patterns.flatMap((start) => SHAPES.map((shape) => [...start, shape]));
  const ofLength = (length) => (length === 0 ? [[]] : longer(ofLength(length - 1)));
  const PATTERNS = [1, 2, 3, 4].flatMap(ofLength);
  const TRIES = 4;

  /** Every card is tried, so the pick adds no noise to the count. */
  function chanceOfStar(player) {
    const { session, context } = player;
    if (!boardOf(player).cards) return Number(boardOf(player).newStar);
    expect(new Set(boardOf(player).cards.map((rules) => JSON.stringify(rules))).size).toBe(4);
    const after = (choice) => act(session, session.turn, { type: 'choose', choice }, context);
    return CARDS.filter((card) => boardOf({ session: after(card) }).newStar).length / CARDS.length;
  }

  it.each(RUNGS.slice(1))('wins a star from %s in at most 1 try in 4', (rung) => {
    const chances = PATTERNS.map((pattern) => {
      let stars = 0;
      for (let seed = 0; seed < TRIES; seed += 1)
        stars += chanceOfStar(drum(climber(seed), rung, pattern));
      return stars / TRIES;
    });
    expect(Math.max(...chances)).toBeLessThanOrEqual(1 / 4);
  });
});
