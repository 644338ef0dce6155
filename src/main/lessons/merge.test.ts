import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { SHAPES } from '../../shared/domain';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, openApp, type } from '../app/testing';
import { outcomeOf } from '../game/rules';
import { runToEnd } from '../platform/job';
import { headerFor, isRound, parseLine, toLine } from './format';
import { LessonFile } from './lesson-file';
import { deleteLesson, startLesson } from './manage';
import {
  appWith,
  csvOf,
  erase,
  fixtureText,
  importInto,
  pathsIn,
  put,
  read,
  rowsOf,
  tally,
  textIn,
  visit,
} from './testing';
import { copyLessonsTo } from '../export/transfer';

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
  const sorted = (app) =>
    rowsOf(app)
      .map((row) => JSON.stringify({ ...row, round: 0 }))
      .sort();

  it('is a union, whatever the files are called and however often they are there', () => {
    fc.assert(
      fc.property(parts, (files) => {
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
        expect(
          rowsOf(once)
            .map(({ proof }) => proof)
            .sort(),
        ).toEqual(union.map(({ proof }) => proof).sort());
        expect(sorted(twice)).toEqual(sorted(once));
      }),
      SETTINGS,
    );
  });

  it('gives the same by importing in any order, and nothing the second time', () => {
    fc.assert(
      fc.property(parts, (files) => {
        const paths = files.map((file) => put(join(emptyFolder(), 'a.jsonl'), fileOf(file.flat())));
        const [forward, backward] = [openApp(), openApp()];
        for (const path of paths) importInto(forward, path);
        for (const path of paths.toReversed()) importInto(backward, path);
        expect(sorted(backward)).toEqual(sorted(forward));
        const stored = pathsIn(forward.launch.folder);
        for (const path of paths) expect(importInto(forward, path)).toContain('Imported 0 new');
        expect(pathsIn(forward.launch.folder)).toEqual(stored);
      }),
      SETTINGS,
    );
  });

  it('keeps apart what two clones of one disk play, with one seed, at one moment', () => {
    const image = type(openApp(emptyFolder(), { seed: 1 }), 'Al', '1').launch.folder;
    const [stick, teacher] = [emptyFolder(), openApp()];
    for (const clone of [emptyFolder(), emptyFolder()]) {
      cpSync(image, clone, { recursive: true });
      const { lessons } = type(openApp(clone, { seed: 1 }), 'Al', '1');
      runToEnd(copyLessonsTo(stick, lessons.store, lessons.notes));
    }
    expect(importInto(teacher, stick)).toBe('Imported 3 new rounds. Already here: 0.');
  });

  it('never lets an import change a round that was played here', () => {
    const app = type(openApp(), 'Al', '1');
    const before = csvOf(app);
    const forged = textIn(app.lessons.store.folder)
      .replace('"Al"', '"Albert"')
      .replace(
        /"playerShape.*"seeded"/,
        '"playerShape":"paper","opponentShape":"paper","outcome":"draw","seeded"',
      );
    put(join(app.lessons.store.importFolder, '0.jsonl'), forged);
    expect(csvOf(app)).toBe(before);
  });
});

describe('importing', () => {
  it('looks through subfolders, and says what was new, already here or no lesson', () => {
    const stick = emptyFolder();
    put(join(stick, 'pc1', '2026-03-03.JSONL'), Buffer.from(`\ufeff${fixtureText()}`, 'utf16le'));
    put(
      join(stick, 'pc2', 'deep', '2026-03-03 (1).jsonl'),
      `${fixtureText()}{"torn`.replaceAll('\n', '\r\n'),
    );
    put(join(stick, 'other.jsonl'), '{"a":1}\n');
    put(join(stick, 'photo.jpg'), Buffer.from([0xff, 0xd8, 0]));
    const app = openApp();
    expect(importInto(app, stick)).toMatch(
      /^Imported 6 new rounds\. Already here: 6\. 2 files are not lessons: other\.jsonl, photo\.jpg .*\(1\)\.jsonl: skipped 1 damaged line\.$/,
    );
    expect(csvOf(app)).toBe(csvOf(appWith({ '2026-03-03.jsonl': fixtureText() })));
    expect(() => importInto(app, join(stick, 'missing'))).toRefuse('no such file or folder');
  });

  it('leaves out an erased child and a deleted lesson, even rounds never seen before', () => {
    const [other, teacher] = [visit(type(openApp(), 'Zelda', '1'), 'Bo', '1'), openApp()];
    startLesson(other.lessons, { label: 'Gone' });
    visit(other, 'Cy', '1');
    erase(teacher, 'zelda');
    expect(importInto(teacher, other.lessons.store.folder)).toContain('erased earlier: 1 round');
    runToEnd(deleteLesson(teacher.lessons, other.lessons.current));
    expect(importInto(teacher, other.lessons.store.folder)).toContain('erased earlier: 2 rounds');
    expect(tally(teacher)).toEqual(['Bo 1']);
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

  it('the lines of a match, read all at once, give just what they give one by one', () => {
    const unsealed = SOUND.map((line) => line.replace(/,"proof":"[^"]*"/, ''));
    fc.assert(
      fc.property(cut, fc.constantFrom(SOUND, unsealed), (damage, lines) => {
        const text = `${lines.toSpliced(damage.line, 0, mangle(damage)).join('\n')}\n`;
        const file = new LessonFile('', 'a', 'own', () => [text]);
        expect(runToEnd(file.read())).toEqual(runToEnd(file.read(() => {})));
      }),
      { seed: 1, numRuns: 500 * runs },
    );
  });

  it('and are then parsed only once', () => {
    const parse = vi.spyOn(JSON, 'parse');
    runToEnd(new LessonFile('', 'a', 'own', () => [`${SOUND.slice(-24).join('\n')}\n`]).read());
    expect(parse).toHaveBeenCalledTimes(4);
    parse.mockRestore();
  });

  it('damage among sound lines loses none of them, in reading, exporting or erasing', () => {
    const noise = fc.oneof(
      cut.map((damage) => Buffer.from(mangle(damage))),
      fc.uint8Array().map(Buffer.from),
    );
    fc.assert(
      fc.property(fc.array(noise, { maxLength: 8 }), (junk) => {
        const damage = junk.filter((bytes) => !parseLine(bytes.toString().trim()));
        const lines = SOUND.flatMap((line, index) => [
          Buffer.from(`${line}\n`),
          ...(damage[index] ? [damage[index], Buffer.from('\n')] : []),
        ]);
        const app = appWith({ 'a.jsonl': Buffer.concat(lines) });
        const sound = SOUND.map(parseLine).filter(isRound).length;
        expect(rowsOf(app).length).toBeGreaterThanOrEqual(sound);
        for (const warning of inEnglish(read(app).warnings))
          expect(warning).toMatch(/skipped \d+ damaged/);
        const before = rowsOf(app).length;
        erase(app, 'Cy');
        const [path] = pathsIn(app.lessons.store.folder);
        expect(rowsOf(appWith({ 'a.jsonl': readFileSync(path) }))).toHaveLength(before - 6);
      }),
      { seed: 1, numRuns: 25 * runs },
    );
  });
});
