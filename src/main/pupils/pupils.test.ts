import { describe, expect, it, vi } from 'vitest';
import { emptyFolder, openApp, openUpgraded, type, versionOneFolder } from '../app/testing';
import {
  addClass,
  erase,
  idOf,
  merge,
  pupilsOf,
  rowsOf,
  said,
  start,
  tally,
  textIn,
  visit,
  withClass,
} from '../lessons/testing';
import { saveClassEdit } from './class-editing';
import { parting } from './merges';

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
    merge(app, await idOf(app, 'Samria'), await idOf(app, 'Samira'));
    expect(await tally(openApp(app.launch.folder))).toEqual(['Samira 3']);
    expect((await rowsOf(app)).at(-1)).toMatchObject({ player: 'Samria', pupil: 'Samira' });
    app.store.write(...parting(app.pupils.directory, await idOf(app, 'Samira')));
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
    expect(() => erase(app, 'Sam')).toRefuse('More than one pupil');

    const { id } = (await pupilsOf(app)).find(({ className }) => className === '7B');
    erase(app, 'Sam', { id });
    expect((await rowsOf(app)).map((row) => row.class)).toEqual(['8A', '8A']);
  });

  it('keeps a pupil’s rounds when their name is corrected', async () => {
    const app = openApp();
    const list = addClass(app, '7B', 'Adda');
    start(app, { classId: list.id });
    visit(app, 'Adda', '1');
    saveClassEdit(app, { ...list, removed: [], pupils: [{ ...list.pupils[0], name: 'Ada' }] });
    expect(await tally(visit(app, 'Ada', '1'))).toEqual(['Ada 2']);
  });
});

describe('erasing', () => {
  it('leaves no trace of the name, and everyone else’s rounds', async () => {
    const app = await openUpgraded(versionOneFolder());
    expect(erase(app, ' matt ')).toBe('Deleted that pupil’s name and 3 rounds.');
    await vi.waitFor(() => expect(textIn(app.launch.folder)).not.toMatch(/matt/i));
    expect(await tally(app)).toEqual([' 1', 'Ada 1', 'Zoë 2']);
  });

  it.each(['Tim', 'play', 'Ad', 'rock'])('%s takes nobody else’s rounds', async (name) => {
    const app = await openUpgraded(versionOneFolder());
    const before = await rowsOf(app);
    expect(erase(app, name)).toBe('Deleted that pupil’s name and 0 rounds.');
    expect(await rowsOf(app)).toEqual(before);
  });

  it('says where a lesson is called after the child', () => {
    const app = openApp();
    for (const label of ['Tim and Bo', 'Timetable']) start(app, { label });
    expect(erase(app, 'Tim')).toMatch(/rounds\. The name is still in [^.]*“Tim and Bo”\.$/);
  });

  it('takes merged names, the class list’s entry and what the child made', async () => {
    const app = visit(withClass(openApp(), '7B', 'Samira', 'Bo'), 'Xamira', '1');
    visit(app, 'Samira', '1');
    app.robots.add({ name: 'Samira’s', look: { face: 'cat', colour: 'red' }, rules: [] });
    merge(app, await idOf(app, 'Xamira'), await idOf(app, 'Samira'));
    expect(erase(app, 'Samira')).toContain('2 rounds');
    expect(textIn(app.launch.folder)).not.toMatch(/amira/i);
    expect(app.view().computer.classNames).toEqual(['Bo']);
  });

  it('spares a child who uses the name afterwards, and other lessons if asked', async () => {
    const app = type(openApp(), 'Sam', '1');
    erase(app, 'Sam');
    visit(app, 'Sam', '1', '1');
    start(app, { label: '' });
    erase(visit(app, 'Sam', '1'), 'Sam', { lesson: app.current.id });
    expect(await tally(openApp(app.launch.folder))).toEqual(['Sam 2']);
  });
});
