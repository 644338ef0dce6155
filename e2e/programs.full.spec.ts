// The programs that the app shows, under real Python and Java.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { EOL } from 'node:os';
import { ensureSystemPackages } from '../scripts/lib/system.js';
import { Trace } from '../src/main/code/trace';
import { JAVA_LINES, TWINS } from '../src/main/code/twins';
import { scripted, visit } from '../src/main/game/testing';
import { type Exercise, EXERCISES } from '../src/shared/code';
import { SHAPES } from '../src/shared/domain';
import { expect, test } from './app';
import { runPython } from './interpreters';

const FOLDER = 'src/main/code/programs';
const FILES = {
  classic: 'classic',
  numbers: 'numbers_game',
  luck: 'lucky_hands',
  integer: 'integer',
};
const RANGES = { classic: ['1-3'], numbers: ['0-2'], luck: ['0-2'], integer: [] };
const PAIRS = [0, 1, 2].flatMap((mine) => [0, 1, 2].map((theirs) => [mine, theirs] as const));

/** The random values and the answers of each game. */
const SCRIPTS: Record<Exercise, [number[], string[]][]> = {
  classic: PAIRS.map(([mine, theirs]) => [
    [theirs, ...(mine === theirs ? [2] : []), 0],
    ['lizard', '', SHAPES[mine], ...(mine === theirs ? ['rock'] : []), 'what', 'yes', 'paper'],
  ]),
  numbers: PAIRS.map(([mine, theirs]) => [
    [theirs, 1],
    ['4', '', 'rock', `${mine}`, '2'],
  ]),
  luck: PAIRS.map((pair) => [
    [...pair, 1, 2],
    ['what', '', 'yes'],
  ]),
  integer: [
    [[], ['27', '  345  ', '-345', '- 345', '', '+', '+007', '-0', '--1', '1_0', '٣', '²', '1.5']],
    [[], ['\t8\t', '3 4', '\u00a05', '9'.repeat(400)]],
  ],
};
const LEAVE = { classic: ['no'], numbers: ['3'], luck: ['no'], integer: [] };

function played(game: Exercise) {
  return SCRIPTS[game].map(([values, typed]) => {
    const player = visit({ startGame: game, random: scripted(...values) }).type('Matt', ...typed);
    const { history } = player.session.playing;
    const named = game !== 'integer';
    const answers = [...(named ? ['Matt'] : []), ...history.answers, ...LEAVE[game]];
    const { lines } = player.type(...LEAVE[game]);
    const shown = (named ? [...lines, ''] : [...lines.slice(2), 'Type your input: ']).join('\n');
    return { answers, numbers: history.numbers, shown };
  });
}

test.beforeAll(() => {
  test.setTimeout(600_000);
  ensureSystemPackages({ python3: 'python3', javac: 'default-jdk-headless' });
});

for (const game of EXERCISES) {
  test(`${game} in Python prints the transcript, by the lines that the app lights`, () => {
    const source = readFileSync(`${FOLDER}/${FILES[game]}.py`, 'utf8');
    const games = played(game);
    const runs = runPython(games.map((each) => ({ ...each, source })));
    games.forEach((each, index) => {
      const { output, steps } = new Trace(TWINS[game], each);
      expect(output).toBe(each.shown);
      const lines = steps.map(({ line }) => line);
      expect(runs[index]).toEqual({ output, lines, ranges: RANGES[game] });
    });
  });
}

test('Numbers in Java prints the transcript', ({ computer }) => {
  const games = played('numbers');
  const calls = games.map(
    ({ numbers, answers }) =>
      `play(new int[] {${numbers}, 0}, ${JSON.stringify(`${answers.join('\n')}\n`)});`,
  );
  writeFileSync(
    computer.path('Script.java'),
    `public class Script {
      static void play(int[] numbers, String typed) {
        Numbers.random = new java.util.Random() {
          int used = 0;
          public int nextInt(int bound) { assert bound == 3; return numbers[used++]; }
        };
        Numbers.keyboard = new java.util.Scanner(typed);
        Numbers.main(null);
      }
      public static void main(String[] args) { ${calls.join('\n')} }
    }`,
  );
  const classes = computer.path('classes');
  execFileSync('javac', ['-d', classes, `${FOLDER}/Numbers.java`, computer.path('Script.java')]);
  const output = execFileSync('java', ['-ea', '-cp', classes, 'Script'], { encoding: 'utf8' });
  // Nothing echoes what is typed here.
  const unechoed = games.map(({ shown }) => shown.replace(/(name\? |\(3\): ).*\n/g, '$1'));
  expect(output.replaceAll(EOL, '\n')).toBe(unechoed.join(''));
});

test('a lit line of Java has the texts of its line of Python', () => {
  const [python, java] = ['numbers_game.py', 'Numbers.java'].map((file) =>
    readFileSync(`${FOLDER}/${file}`, 'utf8').split('\n'),
  );
  const wordsOf = (line = '') =>
    line
      .match(/"[^"]*"/g)
      ?.join('')
      .match(/[a-z]+/gi);
  for (const game of played('numbers')) {
    for (const { line } of new Trace(TWINS.numbers, game).steps) {
      const twin = java[JAVA_LINES[line] - 1];
      expect(twin).toMatch(/\w/);
      expect(wordsOf(twin)).toEqual(wordsOf(python[line - 1]));
    }
  }
});
