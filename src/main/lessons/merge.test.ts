import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SHAPES } from '../../shared/domain';
import { emptyFolder, FIXTURES, openApp, type } from '../app/testing';
import { copyLessonsTo } from '../export/usb-drive';
import { NO_PAUSE } from '../platform/job';
import { outcomeOf } from '../game/rules';
import { headerFor, isRound, parseLine, toLine } from './format';
import {
  appWith,
  csvOf,
  dropLesson,
  erase,
  fixtureText,
  importInto,
  pathsIn,
  put,
  refusalOf,
  rowsOf,
  start,
  tally,
  textIn,
  visit,
  warningsOf,
} from './testing';

/** Three matches of version 2 and one of version 1, all at one moment, as a stopped clock gives. */
const ROUNDS = Array.from({ length: 24 }, (_, index) => {
  const [match, place] = [index % 4, Math.floor(index / 4)];
  const hands = { player: SHAPES[index % 3], opponent: SHAPES[place % 3] };
  return {
    time: '2001-01-01T00:00:00.000Z',
    player: ['Ada', 'ada', 'Bo', 'Cy'][match],
    game: 'match',
    opponent: 'fair',
    playerShape: hands.player,
    opponentShape: hands.opponent,
    outcome: outcomeOf(hands),
    seeded: false,
    proof: `${hands.opponent}:${String(index).padStart(32, 'a')}`,
    ...(match < 3 && { match: `m${match}`, matchRound: place + 1, offset: 0 }),
  };
});
const fileOf = (entries) => [headerFor('2026-01-01'), ...entries].map(toLine).join('');
const label = fc.record({ rev: fc.integer({ min: 1, max: 2 }), label: fc.constantFrom('a', 'b') });
const part = fc.tuple(fc.subarray(ROUNDS), fc.array(label, { maxLength: 1 }));
const parts = fc.array(part, { minLength: 2, maxLength: 4 });
const SETTINGS = { seed: 1, numRuns: 30 };

describe('merging', () => {
  const sorted = async (app) =>
    (await rowsOf(app)).map((row) => JSON.stringify({ ...row, round: 0 })).sort();

  it('is a union, whatever the files are called and however often they are there', async () => {
    await fc.assert(
      fc.asyncProperty(parts, async (files) => {
        const texts = files.map((file) => fileOf(file.flat()));
        const union = ROUNDS.filter((round) => files.some(([rounds]) => rounds.includes(round)));
        const once = appWith(
          Object.fromEntries(texts.map((text, index) => [`${index}.jsonl`, text])),
        );
        const twice = appWith(
          Object.fromEntries(
            [...texts, ...texts].reverse().map((text, index) => [`x${index}.jsonl`, text]),
          ),
        );
        expect((await rowsOf(once)).map(({ proof }) => proof).sort()).toEqual(
          union.map(({ proof }) => proof).sort(),
        );
        expect(await sorted(twice)).toEqual(await sorted(once));
      }),
      SETTINGS,
    );
  });

  it('gives the same by importing in any order, and nothing the second time', async () => {
    await fc.assert(
      fc.asyncProperty(parts, async (files) => {
        const paths = files.map((file) => put(join(emptyFolder(), 'a.jsonl'), fileOf(file.flat())));
        const [forward, backward] = [openApp(), openApp()];
        for (const path of paths) await importInto(forward, path);
        for (const path of paths.toReversed()) await importInto(backward, path);
        expect(await sorted(backward)).toEqual(await sorted(forward));
        const stored = pathsIn(forward.launch.folder);
        for (const path of paths)
          expect(await importInto(forward, path)).toContain('Imported 0 new');
        expect(pathsIn(forward.launch.folder)).toEqual(stored);
      }),
      SETTINGS,
    );
  });

  it('keeps apart what two clones of one disk play, with one seed, at one moment', async () => {
    const image = type(openApp(emptyFolder(), { seed: 1 }), 'Al', '1').launch.folder;
    const [stick, teacher] = [emptyFolder(), openApp()];
    for (const clone of [emptyFolder(), emptyFolder()]) {
      cpSync(image, clone, { recursive: true });
      const app = type(openApp(clone, { seed: 1 }), 'Al', '1');
      await copyLessonsTo(stick, app, NO_PAUSE);
    }
    expect(await importInto(teacher, stick)).toBe('Imported 3 new rounds. Already here: 0.');
  });

  it('never lets an import change a round that was played here', async () => {
    const app = type(openApp(), 'Al', '1');
    const before = await csvOf(app);
    const forged = textIn(app.store.folder)
      .replace('"Al"', '"Albert"')
      .replace(
        /"playerShape.*"seeded"/,
        '"playerShape":"paper","opponentShape":"paper","outcome":"draw","seeded"',
      );
    put(join(app.store.importFolder, '0.jsonl'), forged);
    expect(await csvOf(app)).toBe(before);
  });
});

describe('importing', () => {
  it('names a file as the last release did, so that both know it for the same', async () => {
    const app = openApp();
    await importInto(app, join(FIXTURES, 'version-2', 'lessons'));
    expect(readdirSync(app.store.importFolder)).toEqual([
      '2026-09-14-debd6b7e.372eb231f01cfe37.jsonl',
    ]);
  });

  it('looks through subfolders, and says what was new, already here or no lesson', async () => {
    const stick = emptyFolder();
    put(join(stick, 'pc1', '2026-03-03.JSONL'), Buffer.from(`\ufeff${fixtureText()}`, 'utf16le'));
    put(
      join(stick, 'pc2', 'deep', '2026-03-03 (1).jsonl'),
      `${fixtureText()}{"torn`.replaceAll('\n', '\r\n'),
    );
    put(join(stick, 'other.jsonl'), '{"a":1}\n');
    put(join(stick, 'photo.jpg'), Buffer.from([0xff, 0xd8, 0]));
    const app = openApp();
    expect(await importInto(app, stick)).toMatch(
      /^Imported 6 new rounds\. Already here: 6\. 2 files are not lesson files: other\.jsonl, photo\.jpg .*\(1\)\.jsonl: skipped 1 damaged line\.$/,
    );
    expect(await csvOf(app)).toBe(await csvOf(appWith({ '2026-03-03.jsonl': fixtureText() })));
    expect(await refusalOf(importInto(app, join(stick, 'missing')))).toContain(
      'no such file or folder',
    );
  });

  it('leaves out an erased child and a deleted lesson, even rounds never seen before', async () => {
    const [other, teacher] = [visit(type(openApp(), 'Zelda', '1'), 'Bo', '1'), openApp()];
    start(other, { label: 'Gone' });
    visit(other, 'Cy', '1');
    await erase(teacher, 'zelda');
    expect(await importInto(teacher, other.store.folder)).toContain(
      '1 round that was deleted earlier',
    );
    await dropLesson(teacher, other.current.id);
    expect(await importInto(teacher, other.store.folder)).toContain(
      '2 rounds that were deleted earlier',
    );
    expect(await tally(teacher)).toEqual(['Bo 1']);
    expect(textIn(teacher.launch.folder)).not.toMatch(/zelda|Gone/i);
  });
});

describe('fuzzing', () => {
  const SOUND = [
    ...fixtureText().split('\n'),
    ...ROUNDS.toSorted((a, b) => a.player.localeCompare(b.player)).map((round) =>
      toLine(round).trim(),
    ),
  ].filter(Boolean);
  const cut = fc.record({
    line: fc.nat(SOUND.length - 1),
    at: fc.nat(250),
    drop: fc.nat(8),
    insert: fc.oneof(
      fc.constantFrom(
        '',
        '"',
        '\\',
        '{',
        '}',
        ',',
        '0',
        '\0',
        'null',
        ',"matchRound":2',
        '"proof":1,',
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
  });
  const mangle = ({ line, at, drop, insert }) =>
    SOUND[line].slice(0, at) + insert + SOUND[line].slice(at + drop);
  const runs = Number(process.env.FUZZ_RUNS ?? 1);

  it('damage among sound lines loses none of them, in reading, exporting or erasing', async () => {
    const noise = fc.oneof(
      cut.map((damage) => Buffer.from(mangle(damage))),
      fc.uint8Array().map(Buffer.from),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(noise, { maxLength: 8 }), async (junk) => {
        const damage = junk.filter((bytes) => !parseLine(bytes.toString().trim()));
        const lines = SOUND.flatMap((line, index) => [
          Buffer.from(`${line}\n`),
          ...(damage[index] ? [damage[index], Buffer.from('\n')] : []),
        ]);
        const app = appWith({ 'a.jsonl': Buffer.concat(lines) });
        const sound = SOUND.map(parseLine).filter(isRound).length;
        expect((await rowsOf(app)).length).toBeGreaterThanOrEqual(sound);
        for (const warning of await warningsOf(app)) expect(warning).toMatch(/skipped \d+ damaged/);
        const before = (await rowsOf(app)).length;
        await erase(app, 'Cy');
        const [path] = pathsIn(app.store.folder);
        expect(await rowsOf(appWith({ 'a.jsonl': readFileSync(path) }))).toHaveLength(before - 6);
      }),
      { seed: 1, numRuns: 25 * runs },
    );
  });
});
