import { describe, expect, it } from 'vitest';
import { PATTERNED_BOTS, UNBEATABLE_BOTS, spar } from '../../../../../bench/opponent/bots';
import { FIELD } from '../../../../../bench/opponent/field';
import { SHAPES, type Hands, type Shape, type Side } from '../../../../shared/domain';
import { english } from '../../../../shared/i18n';
import { pickOne } from '../../random';
import { COUNTER, outcomeOf } from '../../rules';
import { seededRandom } from '../../seeded';
import { createMindReader, sumUp, sumUpLately } from '.';

// The recount reads the English as a player would, and shares no code with the mind reader.

const shapesIn = (text = '') => (text.match(/rock|paper|scissors/g) ?? []) as Shape[];
const beatenBy = (shape: Shape) => COUNTER[COUNTER[shape]];

function endsWith(history: Hands[], side: Side, run: Shape[]) {
  return run.every((shape, index) => history.at(index - run.length)?.[side] === shape);
}

/** The shape that a line calls for after these rounds, if it applies there. */
function shapeMeant(line: string, history: Hands[]): Shape | undefined {
  const [, after = '', action = ''] = /^(?:after (.+) )?you (.+):/.exec(line.toLowerCase()) ?? [];
  const [yours, mine] = after.split('my ').map(shapesIn);
  const result = { 'a win': 'win', 'a draw': 'draw', losing: 'loss' }[after];
  const last = history.at(-1);
  if (!endsWith(history, 'player', yours ?? []) || !endsWith(history, 'opponent', mine ?? []))
    return;
  const named = shapesIn(action);
  if (named.length === 1) return named[0];
  if (!last || (result && outcomeOf(last) !== result)) return;
  if (action.includes('play in the order')) return named[(named.indexOf(last.player) + 1) % 3];
  if (action.includes('same again')) return last.player;
  if (action.includes('copy')) return last.opponent;
  return action.includes('beats') ? COUNTER[last.opponent] : beatenBy(last.opponent);
}

function expectTrueCounts(line: string, history: Hands[], rounds: number) {
  const cases = history
    .map((hands, round) => ({ hands, round }))
    .slice(-rounds)
    .flatMap(({ hands, round }) => {
      const meant = shapeMeant(line, history.slice(Math.max(0, round - 4), round));
      return meant ? [meant === hands.player] : [];
    });
  const counts = line.replaceAll(',', '').match(/\d+/g)?.map(Number);
  expect(counts, line).toEqual([cases.filter(Boolean).length, cases.length]);
}

function sampleGames(rounds: number): Hands[][] {
  const random = seededRandom(1);
  const loose = new Array(5).fill(UNBEATABLE_BOTS.random);
  return [...Object.values(PATTERNED_BOTS), ...loose].map((make) => spar(make(), rounds, random));
}

describe('what the mind reader noticed', () => {
  it('has counts that survive a recount, and points at the very shape that its pick beats', () => {
    const random = seededRandom(2);
    const kinds = new Set<string>();
    for (const game of [...sampleGames(30), spar(FIELD['fixed sequence of 100'](), 130, random)]) {
      const reader = createMindReader();
      for (const [round, hands] of game.entries()) {
        const history = game.slice(0, round);
        const shape = reader.choose(random);
        const remark = reader.explain(shape);
        reader.observe(hands);
        kinds.add(remark.line.id);
        const line = english.text(remark.line);
        const [named] = shapesIn(line);
        if (remark.detail?.id === 'mind.counted') {
          expectTrueCounts(line, history, Number(remark.detail.args?.rounds));
          expect(shapeMeant(line, history), line).toBe(beatenBy(shape));
        } else if (remark.line.id === 'mind.overdue') {
          const gap = round - 1 - history.findLastIndex(({ player }) => player === named);
          expect(line).toContain(`You had not played ${beatenBy(shape)} for ${gap} rounds`);
        } else if (remark.line.id === 'mind.repeat') {
          const followed = history
            .slice(1)
            .filter(
              ({ player }, before) =>
                player === named &&
                (['player', 'opponent'] as const).some(
                  (side) => history[before]?.[side] === history.at(-1)?.[side],
                ),
            );
          expect(followed, line).not.toEqual([]);
          expect(named).toBe(beatenBy(shape));
        } else if (remark.line.id === 'mind.myHabit') expect(named).toBe(COUNTER[shape]);
        else if (named) expect(named, line).toBe(beatenBy(shape));
      }
    }
    expect(kinds.size).toBeGreaterThan(9);
    expect(kinds).toContain('mind.repeat');
  });

  it('does not credit a habit when a bluff decided the pick', () => {
    // This program beats what followed last time, so it is read by turning that very hunch.
    const game = spar(FIELD['history matcher'](), 200, seededRandom(6));
    const reader = createMindReader();
    for (const hands of game) reader.observe(hands);
    expect(reader.explain(reader.choose(seededRandom(6))).line.id).toBe('mind.hunch');
  });

  it('names a plain habit plainly', () => {
    const reader = createMindReader();
    for (const opponent of [...SHAPES, ...SHAPES]) reader.observe({ player: 'rock', opponent });
    const { line, detail } = reader.explain(reader.choose(seededRandom(3)));
    expect([line, detail].map((said) => said && english.text(said))).toEqual([
      'You play rock: 6 times out of 6',
      'I counted the last 6 rounds. So I expected rock, and played paper to beat it.',
    ]);
  });
});

describe('the summing up', () => {
  it.each([
    ['constant', 'You play rock: 30 times out of 30'],
    ['cycle of three', 'You play in the order rock, paper, scissors: 29 times out of 29'],
    ['copycat', 'You copy my last move: 29 times out of 29'],
  ] as const)('names the habit of the %s bot and calls it predictable', (name, habit) => {
    const history = spar(PATTERNED_BOTS[name](), 30, seededRandom(4));
    const wins = history.filter((hands) => outcomeOf(hands) === 'loss').length;
    expect(sumUp(history).map(({ line }) => english.text(line))).toEqual([
      habit,
      `I read your mind ${wins} times out of 30!`,
    ]);
  });

  it.each([10, 100])('has counts that survive a recount after %i rounds', (rounds) => {
    const told = sampleGames(rounds).flatMap((game) => {
      const [habit] = sumUp(game);
      return habit?.detail ? [{ game, line: english.text(habit.line) }] : [];
    });
    expect(told.length).toBeGreaterThan(4);
    for (const { game, line } of told) expectTrueCounts(line, game, rounds);
  });

  it.each([10, 30])('seldom accuses a random player after %i rounds', (rounds) => {
    const random = seededRandom(5);
    const endings = Array.from({ length: 200 }, () =>
      JSON.stringify(
        sumUp(
          Array.from({ length: rounds }, () => ({
            player: pickOne(SHAPES, random),
            opponent: pickOne(SHAPES, random),
          })),
        ),
      ),
    );
    for (const accusation of ['mind.strongest', 'mind.predictable']) {
      expect(endings.filter((text) => text.includes(accusation)).length / 200).toBeLessThan(0.04);
    }
  });

  it('claims nothing before the first round', () => {
    expect([sumUp([]), sumUpLately([])]).toEqual([[], []]);
  });

  it('on their own page accuses at most 1 random player in 20, looked at after every round', () => {
    const random = seededRandom(7);
    const games = Array.from({ length: 40 }, () => spar(UNBEATABLE_BOTS.random(), 60, random));
    const isInnocent = ({ id }) => ['next.even', 'mind.unclear', 'mind.hard'].includes(id);
    const accused = games.filter((game) =>
      game.some((_, round) => !sumUpLately(game.slice(0, round + 1)).every(isInnocent)),
    );
    expect(accused.length).toBeLessThanOrEqual(2);
  });

  it('on their own page still names a plain habit', () => {
    const history = spar(PATTERNED_BOTS.constant(), 20, seededRandom(4));
    expect(sumUpLately(history)).toEqual(sumUp(history).map(({ line }) => line));
  });
});
