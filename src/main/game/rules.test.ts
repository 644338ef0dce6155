import { describe, expect, it } from 'vitest';
import { ALL_SHAPES, RULE_SET_IDS, SHAPES } from '../../shared/domain';
import { whyBeats } from '../../shared/phrases';
import { ruleSet, winsIn } from '../../shared/rule-sets';
import { inEnglish } from '../../shared/testing';
import { outcomeOf, pointsOf } from './rules';

const winsAmong = (shapes) =>
  shapes.flatMap((player) =>
    shapes.flatMap((opponent) =>
      outcomeOf({ player, opponent }) === 'win' ? [[player, opponent]] : [],
    ),
  );

it('each of the ten wins has its own sentence', () => {
  expect(winsAmong(ALL_SHAPES).map((pair) => inEnglish(whyBeats(...pair)))).toEqual([
    'Rock smashes scissors.',
    'Rock squashes lizard.',
    'Paper wraps rock.',
    'Paper proves Spock wrong.',
    'Scissors cuts paper.',
    'Scissors snips lizard’s tail.',
    'Lizard eats paper.',
    'Lizard poisons Spock.',
    'Spock zaps rock.',
    'Spock smashes scissors.',
  ]);
});

it.each(RULE_SET_IDS)('the circles of %s show every win, once', (id) => {
  const { shapes, circles } = ruleSet(id);
  expect(circles.flatMap(winsIn).sort()).toEqual(winsAmong(shapes).sort());
});

describe('with Points', () => {
  const gainsAgainst = (mix) =>
    SHAPES.map((player) =>
      mix.reduce((sum, opponent) => sum + pointsOf({ player, opponent }, 'points'), 0),
    );

  it('rock gains a point in three rounds on the fair computer, and scissors loses one', () => {
    expect(gainsAgainst(SHAPES)).toEqual([1, 0, -1]);
  });

  it('nothing gains on one rock, two paper and one scissors', () => {
    expect(gainsAgainst(['rock', 'paper', 'paper', 'scissors'])).toEqual([0, 0, 0]);
  });
});
