import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder } from '../app/testing';
import { playBout } from '../game/opponents/bout';
import { seededRandom } from '../game/seeded';
import { readRobotFolder } from './files';
import { readRobot, toStored } from './format';

const STUBBORN = {
  format: 'roshambo-robot',
  version: 1,
  name: 'Stubborn',
  rules: [
    { if: { lastOutcome: 'win' }, play: 'myLast' },
    { if: { theirStreak: 2 }, play: { beat: 'theirLast' } },
    { play: { rock: 2, paper: 1, scissors: 1 } },
  ],
};
const withRule = (rule) => ({ ...STUBBORN, rules: [{ play: 'rock' }, rule] });

describe('a robot file', () => {
  it('is read, and reads the same once saved', () => {
    const robot = readRobot({ ...STUBBORN, about: 'a note' });
    expect(robot).toMatchObject({ name: 'Stubborn', rules: STUBBORN.rules });
    expect(readRobot(toStored(robot))).toEqual(robot);
  });

  it.each([
    [' Ｒock ', 'rock'],
    [{ beat: 'TheirLast' }, { beat: 'theirLast' }],
    [{ rock: '2' }, { rock: 2 }],
    [{ beat: 'rock' }, 'paper'],
    [{ loseTo: 'rock' }, 'scissors'],
    [{ loseTo: 'theirFavourite' }, { loseTo: 'theirFavourite' }],
  ])('gives %j as %j', (play, read) => {
    expect(readRobot(withRule({ if: {}, play })).rules[1]).toEqual({ play: read });
  });

  it.each([
    [{ format: undefined }, '"format" is missing. It must be "roshambo-robot".'],
    [{ version: 2 }, '"version" must be 1, not 2.'],
    [{ name: ' ' }, '"name" must be text of 1 to 40 characters, not " ".'],
    [{ name: 'x'.repeat(41) }, '1 to 40 characters'],
    [{ look: { face: 'dog' } }, '"face" must be one of tin, cat'],
    [{ rules: {} }, '"rules" must be a list of at most 50 rules, not {}.'],
    [{ rules: Array(51).fill({ play: 'rock' }) }, 'at most 50 rules'],
  ])('is refused, case %#', (change, said) => {
    expect(() => readRobot({ ...STUBBORN, ...change })).toRefuse(said);
  });

  it.each([
    ['rock', '"rock" must be an object in curly brackets. Allowed keys: if, play.'],
    [{}, '"play" is missing. It must be one of rock, paper, scissors, myLast'],
    [{ iff: {}, play: 'rock' }, 'Unknown key "iff". Allowed keys: if, play.'],
    [{ if: { last: 'win' } }, 'Unknown key "last". Allowed keys: myLast, theirLast, lastOutcome'],
    [{ if: { lastOutcome: 'lose' } }, '"lastOutcome" must be one of win, draw, loss, not "lose".'],
    [{ if: { every: 0 } }, '"every" must be a whole number from 1 to 1000, not 0.'],
    [{ play: 'lizard' }, '"play" must be one of rock'],
    [{ play: { beat: { beat: 'rock' } } }, '"beat" must be one of rock'],
    [{ play: { beat: 'rock', paper: 1 } }, '"play" must be one of'],
    [{ play: { rock: -1 } }, '"rock" must be a number from 0 to 1000, not -1.'],
    [{ play: { rock: 0 } }, 'At least one shape needs a number above 0.'],
  ])('with the rule %j is refused', (rule, said) => {
    expect(() => readRobot(withRule(rule))).toRefuse(`Rule 2: ${said}`);
  });

  it('plays or gets a short message, whatever it holds', () => {
    const word = fc.constantFrom(
      ...'rock paper myLast theirFavourite win beat loseTo every round lastOutcome __proto__ toString'.split(
        ' ',
      ),
    );
    const leaf = fc.oneof(word, fc.double(), fc.nat(3), fc.jsonValue({ maxDepth: 2 }));
    const part = fc.oneof(leaf, fc.dictionary(word, leaf, { maxKeys: 2 }));
    const rule = fc.record({ if: part, play: part }, { requiredKeys: ['play'] });
    const change = fc.oneof(
      fc.record({ rules: fc.array(rule, { maxLength: 2 }) }),
      fc.dictionary(fc.constantFrom('format', 'version', 'name', 'look', 'rules'), part),
    );
    const property = fc.property(change, (change) => {
      try {
        const robot = readRobot({ ...STUBBORN, ...change });
        playBout({ player: robot, opponent: robot }, seededRandom(1));
      } catch (error) {
        expect(inEnglish(error.detail)).toMatch(/^.{20,300}\.$/s);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1_000 * Number(process.env.FUZZ_RUNS ?? 1) });
  });
});

describe('a folder of robots', () => {
  it('gives the good ones, and names each bad file', () => {
    const folder = emptyFolder();
    const write = (name, content) => writeFileSync(join(folder, name), content);
    write('a.JSON', Buffer.from(`\ufeff${JSON.stringify(STUBBORN)}`, 'utf16le'));
    write('b.json', JSON.stringify(withRule({ play: 'lizard' })));
    write('c.json', ' '.repeat(100_001));
    write('d.json', `{"rules":${'['.repeat(40_000)}`);
    mkdirSync(join(folder, 'e.json'));
    write('._a.json', '\0');
    write('notes.txt', 'Hello');
    const { robots, problems } = readRobotFolder(folder);
    expect(robots.map(({ name }) => name)).toEqual(['Stubborn']);
    expect(inEnglish(problems)).toEqual(
      [/b\.json: Rule 2/, /c\.json is too large/, /d\.json/, /e\.json/].map((said) =>
        expect.stringMatching(said),
      ),
    );
  });

  it('is refused past the limit', () => {
    const folder = emptyFolder();
    for (let file = 0; file <= 200; file += 1) writeFileSync(join(folder, `${file}.json`), '');
    expect(() => readRobotFolder(folder)).toRefuse('the limit is 200');
  });
});

it('gives a robot the same look however its name’s accents were saved', () => {
  const lookOf = (name) => readRobot({ ...STUBBORN, look: undefined, name }).look;
  expect(lookOf('Zoe\u0308')).toEqual(lookOf('Zoë'));
});
