import { describe, expect, it } from 'vitest';
import { seededRandom } from '../game/seeded';
import { playedBy, withFriendsSides } from './matches';
import { dotsOf, roundsToCompare } from './pupils';
import { Tally } from './tally';
import { compare, matchOf, pupil, summaryOf, tallyPupils } from './testing';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Thirty matches of ten rounds. `rule` gives the opponent's shape from the round before. */
function lesson(random, rule = () => random(3)) {
  return times(30, () => {
    const hands = [random(9)];
    while (hands.length < 10) hands.push(3 * random(3) + rule(hands.at(-1)));
    return matchOf(hands);
  });
}

describe('what came next', () => {
  it('counts each side’s shape after each clue, from that side', () => {
    const { next } = summaryOf([matchOf('rs ps pr')]);
    const rows = (side) =>
      next[side].map(({ counts }) => counts.map((row) => row.join('')).join(' '));
    expect(rows('player')).toEqual(['010 010 000', '000 000 020', '010 000 010']);
    expect(rows('opponent')).toEqual(['000 000 101', '001 100 000', '100 000 001']);
  });

  it('pairs no rounds across matches, or in a match with gaps', () => {
    const { rounds, next } = summaryOf([
      matchOf('rr'),
      matchOf('pp'),
      matchOf('ss ss', { whole: false }),
    ]);
    expect(rounds).toBe(4);
    expect(next.player[0]).toMatchObject({ counts: times(3, () => [0, 0, 0]), verdict: 'too-few' });
  });

  it('is the same for rounds added one by one', () => {
    const match = matchOf('rs ps pr ss rp');
    const tally = new Tally();
    for (const hands of match.rounds) tally.add(hands);
    expect(tally.summary()).toEqual(summaryOf([match]));
  });

  it.each([
    ['cycles', (last) => (last + 1) % 3, ['uneven', 'even', 'even']],
    ['copies', (last) => Math.floor(last / 3), ['even', 'uneven', 'even']],
  ])('catches a computer that %s, though its shares are even', (_, rule, verdicts) => {
    const { fairness, next } = summaryOf(lesson(seededRandom(1), rule));
    expect(fairness).toMatchObject({ verdict: 'uneven', reason: 'order' });
    expect(next.opponent.map(({ verdict }) => verdict)).toEqual(verdicts);
  });

  it('never says that a perfect cycle shows no sign', () => {
    for (let rounds = 1; rounds <= 30; rounds += 1) {
      const { fairness, next } = summaryOf([matchOf(times(rounds, (round) => round % 3))]);
      expect([fairness.verdict, next.opponent[0].verdict], `${rounds}`).not.toContain('even');
    }
  });

  it('sees no pattern in pupils who each stick to a different shape', () => {
    const { next } = summaryOf(times(30, (n) => matchOf(times(10, () => 4 * (n % 3)))));
    expect(next.player[0].counts.flat()).toEqual([90, 0, 0, 0, 90, 0, 0, 0, 90]);
    expect([...next.player, ...next.opponent].map(({ verdict }) => verdict)).toEqual(
      times(6, () => 'even'),
    );
  });

  it('sees no pattern in the lucky hands that one seed dealt to every pupil', () => {
    const random = seededRandom(1);
    const hands = times(10, () => random(9));
    const repeated = (n) => ({ game: 'luck', seeded: true, seed: 1, launchId: `${n}` });
    const { next } = summaryOf(times(30, (n) => matchOf(hands, repeated(n))));
    expect(next.player.map(({ verdict }) => verdict)).toEqual(times(3, () => 'too-few'));
  });
});

describe('a fair computer', () => {
  const doubted = (lessons) => lessons.filter((one) => summaryOf(one).fairness.verdict !== 'even');

  it('is seldom doubted when thirty computers repeat a seed, out of step', () => {
    const room = (seed) => {
      const random = seededRandom(seed);
      const draws = times(40, () => random(3));
      return times(30, (run) => draws.slice(run % 4, 30 + (run % 4))).flatMap((some, run) =>
        [some.slice(0, 15), some.slice(15)].map((half) =>
          matchOf(half, { launchId: `${run}`, seed, seeded: true }),
        ),
      );
    };
    const rooms = times(60, room);
    expect(summaryOf(rooms[0])).toMatchObject({ rounds: 900, tested: 30 });
    expect(doubted(rooms).length).toBeLessThanOrEqual(3);
    const unseeded = rooms.map((one) => one.map((match) => ({ ...match, seeded: false })));
    expect(doubted(unseeded).length).toBeGreaterThan(48);
  });

  it('is judged on every round of one launch, and of each seed', () => {
    const matches = [1, 1, 2].map((seed) =>
      matchOf('rr pp', { seed, launchId: `${seed}`, seeded: true }),
    );
    expect(summaryOf(matches).tested).toBeUndefined();
  });
});

describe('pupils', () => {
  const friends = matchOf('rs rs rp', { opponent: 'friend', friend: pupil('Bo') });

  it('who are friends each get the match from their own side', () => {
    expect(tallyPupils(withFriendsSides([friends]))).toMatchObject([
      { name: 'Ada', score: { win: 2, draw: 0, loss: 1 } },
      { name: 'Bo', score: { win: 1, draw: 0, loss: 2 } },
    ]);
    expect(playedBy('Bo', [friends]).map(({ rounds }) => rounds)).toEqual([
      matchOf('sr sr pr').rounds,
    ]);
  });

  it('are plotted by their wins in equally many rounds, beside what chance predicts', () => {
    const matches = [
      matchOf('rs rs'),
      matchOf('rs rs'),
      matchOf('rs rp', { pupil: pupil('Bo') }),
      matchOf('rr rr', { pupil: pupil('Cy') }),
      matchOf('rs', { pupil: pupil('Di') }),
    ];
    const pupils = tallyPupils(matches);
    expect(dotsOf(pupils, roundsToCompare(matches, pupils), true)).toEqual({
      rounds: 2,
      short: 1,
      columns: [
        { pupils: 1, names: ['Cy'], expected: expect.closeTo((3 * 4) / 9) },
        { pupils: 1, names: ['Bo'], expected: expect.closeTo((3 * 4) / 9) },
        { pupils: 1, names: ['Ada'], expected: expect.closeTo(3 / 9) },
      ],
    });
  });

  it('are not plotted by a match that stopped at so many wins', () => {
    const matches = [
      matchOf('rs rs rs', { firstTo: 3 }),
      matchOf('rs rs rs', { firstTo: 3, pupil: pupil('Bo') }),
      matchOf('rp rs'),
    ];
    const pupils = tallyPupils(matches);
    expect(dotsOf(pupils, roundsToCompare(matches, pupils))).toMatchObject({
      rounds: 2,
      short: 1,
      columns: [{ pupils: 0 }, { pupils: 1 }, { pupils: 0 }],
    });
  });

  it('are compared in two lots, with a test only where their scores are independent', () => {
    const compared = (more) => {
      const lot = (rounds) => times(8, (n) => matchOf(rounds, { pupil: pupil(`${n}`), ...more }));
      return compare([{ matches: lot('rs rs rr') }, { matches: lot('rp rp') }]);
    };
    expect(compared()).toMatchObject({
      parts: [
        { pupils: 8, rounds: 24, score: { win: 16, draw: 8, loss: 0 }, dots: { rounds: 2 } },
        { pupils: 8, rounds: 16, score: { win: 0, draw: 0, loss: 16 }, dots: { rounds: 2 } },
      ],
      difference: { verdict: 'uneven' },
    });
    for (const link of [{ seeded: true }, { opponent: 'friend' }, { id: 'in both lots' }])
      expect(compared(link).difference).toBeUndefined();
  });
});
