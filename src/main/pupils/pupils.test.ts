import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { emptyFolder, FIXTURE_LESSON, openApp, type } from '../app/testing';
import { saveClassList } from './classes';
import { mergePupils, undoMerges } from './merges';
import {
  addClass,
  appWith,
  erase,
  fixtureText,
  idOf,
  pathsIn,
  pupilsOf,
  refusalOf,
  rowsOf,
  said,
  start,
  tally,
  textIn,
  visit,
  withClass,
} from '../lessons/testing';

describe('a typed name', () => {
  it.each([
    ['İpek', 'ipek'],
    ['IŞIK', 'ışık'],
    ['Tom', 'Tom\u200b'],
    ['Zoë', 'Zoe\u0308'],
    ['Jo Lee', 'ＪＯ  lee'],
  ])('%s is one pupil with %s, who is told that the name has played', async (first, second) => {
    const app = openApp();
    start(app);
    type(app, first);
    expect(said(app)).toHaveLength(1);
    visit(type(app, '1'), second);
    expect(said(app)[1]).toContain('has played here already');
    expect(new Set((await rowsOf(type(app, '1'))).map(({ pupil }) => pupil)).size).toBe(1);
  });

  it('can be merged into the right pupil, and parted again', async () => {
    const app = visit(type(openApp(), 'Samira', '1', '1'), 'Samria', '1');
    mergePupils(app.notes, await idOf(app, 'Samria'), await idOf(app, 'Samira'));
    expect(await tally(openApp(app.launch.folder))).toEqual(['Samira 3']);
    expect((await rowsOf(app)).at(-1)).toMatchObject({ player: 'Samria', pupil: 'Samira' });
    undoMerges(app.notes, await idOf(app, 'Samira'));
    expect(await tally(app)).toEqual(['Samira 2', 'Samria 1']);
  });

  it('is not stored with names off, and each visit is a pupil', async () => {
    const app = visit(
      type(openApp(emptyFolder(), { config: { storeNames: false } }), 'Ada', '1'),
      'Eve',
      '1',
      '2',
    );
    expect(textIn(app.launch.folder)).not.toMatch(/Ada|Eve/);
    expect(await tally(app)).toEqual([' 1', ' 2']);
  });
});

describe('a class list', () => {
  it('lets pupils pick by the start of their name, and asks where that fits two', async () => {
    const app = withClass(openApp(), '7B', 'Sam 1', 'Sam 2', 'Zoë Lee');
    expect(said(type(app, 'sam'))).toEqual([expect.stringContaining('More than one name')]);
    for (const name of ['sam 2', 'zoe', 'lee', 'Visitor', '']) visit(app, name, '1');
    expect(await tally(app)).toEqual(['Player 1', 'Sam 2 1', 'Visitor 1', 'Zoë Lee 2']);
  });

  it('keeps the Sams of two classes apart, in results, in the CSV and in erasing', async () => {
    const app = visit(withClass(openApp(), '7B', 'Sam'), 'Sam', '1');
    visit(withClass(app, '8A', 'Sam'), 'Sam', '1', '1');
    expect(await tally(app)).toEqual(['Sam 1', 'Sam 2']);
    expect(new Set((await rowsOf(app)).map(({ pupil }) => pupil)).size).toBe(2);
    expect(await refusalOf(erase(app, 'Sam'))).toContain('More than one pupil');

    const { id } = (await pupilsOf(app)).find(({ className }) => className === '7B');
    await erase(app, 'Sam', { id });
    expect((await rowsOf(app)).map((row) => row.class)).toEqual(['8A', '8A']);
  });

  it('keeps a pupil’s rounds when their name is corrected', async () => {
    const app = openApp();
    const list = addClass(app, '7B', 'Adda');
    start(app, { classId: list.id });
    visit(app, 'Adda', '1');
    saveClassList(app.notes, { ...list, pupils: [{ ...list.pupils[0], name: 'Ada' }] });
    expect(await tally(visit(app, 'Ada', '1'))).toEqual(['Ada 2']);
  });
});

describe('erasing', () => {
  const withTail = (tail) =>
    appWith({
      [`${FIXTURE_LESSON}.jsonl`]: Buffer.concat([Buffer.from(fixtureText()), Buffer.from(tail)]),
    });
  const bytesOf = (app) => readFileSync(pathsIn(app.store.folder)[0]);

  it('leaves no trace of the name, and everyone else’s rounds', async () => {
    const app = withTail('{"time":"x","player":"MATT","ga');
    expect(await erase(app, ' matt ')).toBe('Deleted that pupil’s name and 3 rounds.');
    expect(textIn(app.launch.folder)).not.toMatch(/matt/i);
    expect(await tally(app)).toEqual([' 1', 'Ada 1', 'Zoë 2']);
  });

  it.each(['Tim', 'play', 'Ad', 'rock', 'Timothy'])(
    '%s leaves another child’s torn line, and every other byte',
    async (name) => {
      const app = withTail('{"time":"2026","player":"Ada","game":"maë\r\r\n  ');
      const before = bytesOf(app);
      expect(await erase(app, name)).toBe('Deleted that pupil’s name and 0 rounds.');
      await erase(app, 'Zoë');
      expect(bytesOf(app).subarray(-60)).toEqual(before.subarray(-60));
    },
  );

  it.each([
    ['a line torn inside the name', '{"time":"2026","player":"Ti'],
    ['another child’s torn line', '{"time":"2026","player":"Bo","friend":"Tim","pl'],
    ['a label', '{"label":"Tim and Bo"}\n'],
  ])('says where it cannot be sure: %s', async (_, tail) => {
    const app = withTail(tail);
    expect(await erase(app, 'Tim')).toMatch(/may still be in .*2026-03-03\.jsonl/);
    expect(bytesOf(app).toString()).toContain(tail);
  });

  it('says where a name was garbled by another code page', async () => {
    const app = appWith({ 'a.jsonl': fixtureText().replaceAll('Zoë', 'Zo\ufffd') });
    expect(await erase(app, 'Zoë')).toMatch(/may still be in .*a\.jsonl/);
  });

  it('takes merged names, the class list’s entry and what the child made', async () => {
    const app = visit(withClass(openApp(), '7B', 'Samira', 'Bo'), 'Xamira', '1');
    visit(app, 'Samira', '1');
    app.notes.save('robot', 'r', { name: 'Samira’s' }, app.ownerId);
    mergePupils(app.notes, await idOf(app, 'Xamira'), await idOf(app, 'Samira'));
    expect(await erase(app, 'Samira')).toContain('2 rounds');
    expect(textIn(app.launch.folder)).not.toMatch(/amira/i);
    expect(app.view().computer.classNames).toEqual(['Bo']);
  });

  it('spares a child who uses the name afterwards, and other lessons if asked', async () => {
    const app = type(openApp(), 'Sam', '1');
    await erase(app, 'Sam');
    visit(app, 'Sam', '1', '1');
    start(app, { label: '' });
    await erase(visit(app, 'Sam', '1'), 'Sam', { lesson: app.current.id });
    expect(await tally(openApp(app.launch.folder))).toEqual(['Sam 2']);
  });
});
