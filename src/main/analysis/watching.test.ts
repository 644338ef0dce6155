// Lessons in which the class looks at Results after every round. FUZZ_RUNS multiplies their number.
import { describe, expect, it } from 'vitest';
import { SHAPES } from '../../shared/domain';
import { COMPUTERS } from '../game/opponents';
import { playRound } from '../game/opponents/player';
import { seededRandom } from '../game/seeded';
import { Tally } from './tally';
import { compare, matchOf, pupil, summaryOf } from './testing';

const RUNS = Number(process.env.FUZZ_RUNS ?? 1);
const TIMEOUT_MS = 60_000 * RUNS;

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const isFound = (finding) => ['doubtful', 'uneven'].includes(finding?.verdict);

const fair = () => COMPUTERS.fair({});
const loves = (shape, weight) =>
  COMPUTERS.weights({ weights: { rock: 1, paper: 1, scissors: 1, [shape]: weight } });
/** From no favourite at all to one that is played eight times in ten. */
const anyFavourite = (random) => loves(SHAPES[random(3)], 1 + random(8));

/** Yields the matches after each round. Everybody plays at once, so a random match gets the round. */
function* lesson(random, { pupils = 30, rounds = 10, player = anyFavourite, opponent = fair }) {
  const seats = times(pupils, (seat) => ({
    sides: [player(random, seat), opponent(random)],
    match: matchOf([], { pupil: pupil(`${seat}`), matchRounds: rounds }),
  }));
  for (let playing = seats; playing.length > 0;) {
    const { sides, match } = playing[random(playing.length)];
    match.rounds.push(playRound(...sides, random));
    playing = playing.filter((seat) => seat.match.rounds.length < rounds);
    yield seats.map((seat) => seat.match).filter((played) => played.rounds.length > 0);
  }
}

function alarmsIn({ fairness, next, running }) {
  const isOutside = ({ shares, band: [low, high] }) =>
    Object.values(shares).some((share) => share < low || share > high);
  return {
    fairness: isFound(fairness),
    opponent: next.opponent.some(isFound),
    player: next.player.some(isFound),
    band: running.some(isOutside),
  };
}

function differs(matches) {
  const inGroup = (group) => matches.filter(({ pupil }) => pupil.id % 2 === group);
  return isFound(compare([{ matches: inGroup(0) }, { matches: inGroup(1) }]).difference);
}

/** The fraction of lessons in which any alarm was raised at some look. */
async function rateOf(lessons, looksAt, annotate) {
  const counts = { any: 0 };
  for (let seed = 0; seed < lessons * RUNS; seed += 1) {
    const raised = new Set();
    for (const alarms of looksAt(seededRandom(seed)))
      for (const name in alarms) if (alarms[name]) raised.add(name).add('any');
    for (const name of raised) counts[name] = (counts[name] ?? 0) + 1;
  }
  await annotate(`Of ${lessons * RUNS} lessons: ${JSON.stringify(counts)}`);
  return counts.any / (lessons * RUNS);
}

describe('a whole screen is wrong in at most 1 lesson in 20', { timeout: TIMEOUT_MS }, () => {
  it('when 30 pupils with different favourites play a fair computer', async ({ annotate }) => {
    function* looksAt(random) {
      for (const matches of lesson(random, {}))
        yield { ...alarmsIn(summaryOf(matches)), difference: differs(matches) };
    }
    expect(await rateOf(20, looksAt, annotate)).toBeLessThanOrEqual(0.05);
  });

  it('when one player with a favourite goes on for 1,500 rounds', async ({ annotate }) => {
    function* looksAt(random) {
      const [tally, player, opponent] = [new Tally(), anyFavourite(random), fair()];
      for (let round = 0; round < 1_500; round += 1) {
        tally.add(playRound(player, opponent, random));
        const summary = tally.summary();
        yield alarmsIn({ ...summary, running: summary.running.slice(-1) });
      }
    }
    expect(await rateOf(10, looksAt, annotate)).toBeLessThanOrEqual(0.05);
  });

  it('when an opponent exploits some pupils far more than others', async ({ annotate }) => {
    function* looksAt(random) {
      for (const matches of lesson(random, { opponent: () => loves('paper', 20) }))
        yield { difference: differs(matches) };
    }
    expect(await rateOf(20, looksAt, annotate)).toBeLessThanOrEqual(0.05);
  });
});

describe('what is really there is found', { timeout: TIMEOUT_MS }, () => {
  /** The median number of rounds before `finds` is first true. */
  async function roundsToFind(setup, finds, annotate, lessons = 100) {
    const lengths = times(lessons * RUNS, (seed) => {
      let rounds = 0;
      for (const matches of lesson(seededRandom(seed), setup)) {
        rounds += 1;
        if (finds(matches)) return rounds;
      }
      return Infinity;
    });
    const median = lengths.sort((a, b) => a - b)[lengths.length >> 1];
    await annotate(`Median of ${lengths.length} lessons: ${median} rounds`);
    return median;
  }

  const RULES = ['never-paper', 'favourite', 'copy', 'cycle'];
  it.for([1, 30].flatMap((pupils) => RULES.map((kind) => ({ kind, pupils }))))(
    'the mystery rule $kind by a class of $pupils, in a median of 40 rounds',
    async ({ kind, pupils }, { annotate }) => {
      const opponent = () => COMPUTERS.mystery({ mystery: { kind, favourite: 'rock' } });
      const setup = { pupils, rounds: 300 / pupils, player: fair, opponent };
      const finds = (matches) => isFound(summaryOf(matches).fairness);
      expect(await roundsToFind(setup, finds, annotate)).toBeLessThanOrEqual(40);
    },
  );

  it('a habit that a class shares three times in four', async ({ annotate }) => {
    const rules = SHAPES.map((shape, place) => ({
      if: { myLast: shape },
      play: { rock: 1, paper: 1, scissors: 1, [SHAPES[(place + 1) % 3]]: 6 },
    }));
    const setup = { player: () => COMPUTERS.robot({ rules }) };
    const finds = (matches) => isFound(summaryOf(matches).next.player[0]);
    expect(await roundsToFind(setup, finds, annotate, 10)).toBeLessThanOrEqual(300);
  });
});
