// The bug hunt's programs and the robots' programs, under real Python.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { ensureSystemPackages } from '../scripts/lib/system.js';
import { BUG_BY_ID, withVersion } from '../src/main/code/hunt/bugs';
import { RunningGame, WORKING } from '../src/main/code/hunt/game';
import { chooseFunctionOf, robotSource } from '../src/main/code/robot-python';
import { RobotPlayer } from '../src/main/game/opponents/robot';
import { outcomeOf } from '../src/main/game/rules';
import { BUGS, TEST_ANSWERS } from '../src/shared/bug-hunt';
import { OUTCOMES, SHAPES } from '../src/shared/domain';
import { MEMORIES } from '../src/shared/robots';
import { expect, test } from './app';
import { runPython } from './interpreters';

const programNamed = (name: string) => readFileSync(`src/main/code/programs/${name}.py`, 'utf8');

test.beforeAll(() => {
  test.setTimeout(600_000);
  ensureSystemPackages({ python3: 'python3' });
});

/** What the app shows for these answers, when its random numbers count on from `first`. */
function shownFor(behaviour, answers, first: number) {
  const numbers: number[] = [];
  const game = new RunningGame(behaviour, (bound) => {
    const drawn = (first + numbers.length) % bound;
    numbers.push(behaviour.range[0] + drawn);
    return drawn;
  });
  let output = '';
  for (const answer of answers) {
    const round = game.play(answer);
    output += `${round.output.join('\n')}\n`;
    if (round.ending === 'stopped') return { answers, numbers, output };
  }
  return { answers, numbers, output: `${output}Your choice: ` };
}

for (const id of BUGS) {
  test(`the bug "${id}" and each of its fixes behave in Python as the app shows`, () => {
    const bug = BUG_BY_ID[id];
    for (const version of [bug.broken, ...Object.values(bug.fixes)]) {
      const { source } = withVersion(programNamed('bug_hunt'), bug, version);
      const behaviour = { ...WORKING, ...version.differs };
      // Each answer meets each pick in a first round, and more rounds follow.
      const games = TEST_ANSWERS.flatMap((answer) =>
        [0, 1, 2].map((first) => shownFor(behaviour, [answer, ...TEST_ANSWERS], first)),
      );
      const ranges = [behaviour.range.join('-')];
      expect(runPython(games.map((game) => ({ ...game, source })))).toMatchObject(
        games.map(({ output }) => ({ output, ranges })),
      );
    }
  });
}

const ROUNDS = 25;
const shape = fc.constantFrom(...SHAPES);
const memory = fc.constantFrom(...MEMORIES);
const count = fc.integer({ min: 1, max: 4 });
const weight = fc.constantFrom(0, 1, 2, 7, 0.5, 1_000);
const condition = fc
  .tuple(
    fc.record({
      myLast: shape,
      theirLast: shape,
      lastOutcome: fc.constantFrom(...OUTCOMES),
      theirStreak: count,
      round: count,
      every: count,
    }),
    fc.subarray(['myLast', 'theirLast', 'lastOutcome', 'theirStreak', 'round', 'every'], {
      maxLength: 2,
    }),
  )
  .map(([parts, keys]) => Object.fromEntries(keys.map((key) => [key, parts[key]])));
const play = fc.oneof(
  shape,
  memory,
  fc.record({ beat: memory }),
  fc.record({ loseTo: memory }),
  fc
    .record({ rock: weight, paper: weight, scissors: weight }, { requiredKeys: [] })
    .filter((weights) => Object.values(weights).some(Boolean)),
);
const match = fc.record({
  name: fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 40 }),
    fc.constantFrom('"); print("hi', '\\', '"""', "$& $' $`", '{name}', '\u202eBot', 'choose()'),
  ),
  rules: fc.array(fc.record({ if: condition, play }), { maxLength: 8 }),
  answers: fc.array(shape, { minLength: ROUNDS, maxLength: ROUNDS }),
  chances: fc.array(
    fc.noBias(fc.nat(1_008)).map((step) => (step + 0.37) / 1_009),
    { minLength: ROUNDS + 1, maxLength: ROUNDS + 1 },
  ),
});

const SAYS = { win: 'You win!', draw: 'It is a draw.', loss: 'You lose!' };

/** What our engine plays, in the program's words, and by which rule. */
function byEngine({ name, rules, answers, chances }) {
  const robot = new RobotPlayer(rules);
  const question = 'rock, paper, scissors or quit:';
  let output = `You are playing against ${name}\n`;
  const fired = answers.map((player, round) => {
    const opponent = robot.choose((bound) => Math.floor(chances[round] * bound));
    const said = SAYS[outcomeOf({ player, opponent })];
    output += `${question} ${player}\n${name} plays ${opponent}\n${said}\n`;
    robot.observe({ player, opponent });
    return robot.fired ?? rules.length;
  });
  return { output: `${output}${question} quit\n`, fired };
}

test('any robot plays in Python as in the app, by the rule that the app lights', () => {
  const template = programNamed('robot');
  const matches = fc.sample(match, { seed: 1, numRuns: 1_000 }).map((match) => {
    const choose = chooseFunctionOf(match.rules);
    return { ...match, choose, source: robotSource(template, match.name, choose) };
  });
  const runs = runPython(matches.map((each) => ({ ...each, answers: [...each.answers, 'quit'] })));

  matches.forEach(({ choose, source, ...match }, index) => {
    const { output, fired } = byEngine(match);
    expect(runs[index].output, source).toBe(output);

    const lines = source.split('\n');
    const start = lines.indexOf(choose.code[0]) + 1;
    const returns = runs[index].lines.filter((line) => /^ +return /.test(lines[line - 1]));
    const lit = fired.map((rule) => start + choose.linesOfRule[rule].at(-1));
    expect(returns.slice(0, ROUNDS), source).toEqual(lit);
  });
});

for (const [encoding, name, printed] of [
  ['cp1252', 'Zoë 🤖', 'Zoë ?'],
  ['cp1252', '李明', '??'],
  ['ascii', 'Zoë', 'Zo?'],
  ['utf-8', 'Zoë 🤖', 'Zoë 🤖'],
]) {
  test(`a robot named ${name} plays when Python’s output is ${encoding}`, ({ computer }) => {
    const path = computer.path('robot.py');
    const choose = chooseFunctionOf([{ play: 'rock' }]);
    writeFileSync(path, robotSource(programNamed('robot'), name, choose));
    const env = { ...process.env, PYTHONIOENCODING: encoding };
    const output = execFileSync('python3', [path], { input: 'paper\nquit\n', env });
    expect(new TextDecoder(encoding).decode(output)).toContain(`${printed} plays rock`);
  });
}

test('no other program holds a character that an encoding could lack', () => {
  for (const file of readdirSync('src/main/code/programs'))
    expect(readFileSync(`src/main/code/programs/${file}`, 'utf8')).toMatch(/^\p{ASCII}*$/u);
});
