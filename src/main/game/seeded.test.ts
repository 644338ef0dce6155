// Teachers prepare lessons on a seed. These are the sequences of the released program.
import { expect, it } from 'vitest';
import { builtInRobot } from './opponents/ladder';
import { seededRandom } from './seeded';
import { visit } from './testing';

const seeded = (context) => visit({ random: seededRandom(7), ...context }).type('Al');
const picksAgainst = ({ session }) => session.rounds.map(({ hands }) => hands.opponent[0]).join('');

it.each([
  ['classic', 'ryryryryryryryryryry', 'srsprprpsp'],
  ['numbers', '012012012012', 'psprsrsrprps'],
  ['luck', 'yyyyyyyyyyy', 'rpppprsrrpss'],
])('%s', (startGame, answers, picks) => {
  expect(picksAgainst(seeded({ startGame }).type(...answers))).toBe(picks);
});

it.each([
  ['fair', undefined, 'srsprprpspsrrsprsrsp'],
  ['mind-reader', undefined, 'ssrpssrpprsrrssrpppp'],
  ['mystery', 'never-paper', 'srsrssssrsrsrsrrrrsr'],
  ['mystery', 'favourite', 'prpppppsrprprrrpprpr'],
  ['mystery', 'cycle', 'srpsrpsrpsrpsrpsrpsr'],
])('two matches against %s %s', (opponent, kind, picks) => {
  const mysteryRule = () => ({ kind, favourite: 'paper' });
  const player = seeded({ startGame: 'match', match: { opponent, rounds: 10 }, mysteryRule });
  expect(picksAgainst(player.type(...'rpsrrpssprypsrrpsspsp'))).toBe(picks);
});

it('matches won on the ladder, and a match after them', () => {
  const findRobot = (id) => ({ ...builtInRobot(id), rung: { id, hasStar: false } });
  const player = seeded({ findRobot });
  for (let matches = 0; matches < 3; matches += 1)
    player.do({ type: 'challenge', robot: 'copycat', from: 'ladder' }).type(...'rpsrpsrpsr');
  player.do({ type: 'play', game: 'match', match: { opponent: 'fair', rounds: 10 } });
  expect(picksAgainst(player.type(...'rrrrrrrrrr'))).toBe(
    'srpsrpsrpsrrpsrpsrpssrpsrpsrpsprprpspsrr',
  );
});
