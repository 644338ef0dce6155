import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, FIXTURE_LESSON, openApp, type } from '../app/testing';
import { runToEnd } from '../platform/job';
import { classesIn, saveClass } from './classes';
import { erasePupil, listPupils, mergePupil, startLesson } from '../lessons/manage';
import {
  appWith,
  erase,
  fixtureText,
  pathsIn,
  rowsOf,
  tally,
  textIn,
  visit,
} from '../lessons/testing';

const said = (app) => inEnglish(app.view().said.map(({ line }) => line));
const idOf = (app, name) =>
  runToEnd(listPupils(app.lessons)).find((pupil) => pupil.name === name).id;

function withClass(app, name, ...pupils) {
  saveClass(app.lessons.notes, name, pupils);
  startLesson(app.lessons, {
    label: name,
    classId: classesIn(app.lessons.notes).find((list) => list.name === name).id,
  });
  return app;
}

describe('a typed name', () => {
  it.each([
    ['İpek', 'ipek'],
    ['IŞIK', 'ışık'],
    ['Tom', 'Tom\u200b'],
    ['Zoë', 'Zoe\u0308'],
    ['Jo Lee', 'ＪＯ  lee'],
  ])('%s is one pupil with %s, who is told that the name has played', (first, second) => {
    const app = type(openApp(), first);
    expect(said(app)).toHaveLength(1);
    visit(type(app, '1'), second);
    expect(said(app)[1]).toContain('has played here already');
    expect(new Set(rowsOf(type(app, '1')).map(({ pupil }) => pupil)).size).toBe(1);
  });

  it('can be merged into the right pupil, and parted again', () => {
    const app = visit(type(openApp(), 'Samira', '1', '1'), 'Samria', '1');
    mergePupil(app.lessons, idOf(app, 'Samria'), idOf(app, 'Samira'));
    expect(tally(openApp(app.launch.folder))).toEqual(['Samira 3']);
    expect(rowsOf(app).at(-1)).toMatchObject({ player: 'Samria', pupil: 'Samira' });
    mergePupil(app.lessons, idOf(app, 'Samira'));
    expect(tally(app)).toEqual(['Samira 2', 'Samria 1']);
  });

  it('is not stored with names off, and each visit is a pupil', () => {
    const app = visit(
      type(openApp(emptyFolder(), { config: { storeNames: false } }), 'Ada', '1'),
      'Eve',
      '1',
      '2',
    );
    expect(textIn(app.launch.folder)).not.toMatch(/Ada|Eve/);
    expect(tally(app)).toEqual([' 1', ' 2']);
  });
});

describe('a class list', () => {
  it('lets pupils pick by the start of their name, and asks where that fits two', () => {
    const app = withClass(openApp(), '7B', 'Sam 1', 'Sam 2', 'Zoë Lee');
    expect(said(type(app, 'sam'))).toEqual([expect.stringContaining('More than one name')]);
    for (const name of ['sam 2', 'zoe', 'lee', 'Visitor', '']) visit(app, name, '1');
    expect(tally(app)).toEqual(['Player 1', 'Sam 2 1', 'Visitor 1', 'Zoë Lee 2']);
  });

  it('keeps the Sams of two classes apart, in results, in the CSV and in erasing', () => {
    const app = visit(withClass(openApp(), '7B', 'Sam'), 'Sam', '1');
    visit(withClass(app, '8A', 'Sam'), 'Sam', '1', '1');
    expect(tally(app)).toEqual(['Sam 1', 'Sam 2']);
    expect(new Set(rowsOf(app).map(({ pupil }) => pupil)).size).toBe(2);
    expect(() => erase(app, 'Sam')).toRefuse('More than one pupil');

    const { id } = runToEnd(listPupils(app.lessons)).find(({ className }) => className === '7B');
    runToEnd(erasePupil(app.lessons, { name: 'Sam', id }));
    expect(rowsOf(app).map((row) => row.class)).toEqual(['8A', '8A']);
  });

  it('keeps its pupils when it is saved again', () => {
    const app = visit(withClass(openApp(), '7B', 'Ada'), 'Ada', '1');
    expect(tally(visit(withClass(app, '7B', 'Bo', 'Ada'), 'Ada', '1'))).toEqual(['Ada 2']);
  });
});

describe('erasing', () => {
  const withTail = (tail) =>
    appWith({
      [`${FIXTURE_LESSON}.jsonl`]: Buffer.concat([Buffer.from(fixtureText()), Buffer.from(tail)]),
    });
  const bytesOf = (app) => readFileSync(pathsIn(app.lessons.store.folder)[0]);

  it('leaves no trace of the name, and everyone else’s rounds', () => {
    const app = withTail('{"time":"x","player":"MATT","ga');
    expect(erase(app, ' matt ')).toBe('Erased that name from 3 rounds.');
    expect(textIn(app.launch.folder)).not.toMatch(/matt/i);
    expect(tally(app)).toEqual([' 1', 'Ada 1', 'Zoë 2']);
  });

  it.each(['Tim', 'play', 'Ad', 'rock', 'Timothy'])(
    '%s leaves another child’s torn line, and every other byte',
    (name) => {
      const app = withTail(
        Buffer.from('{"time":"2026","player":"Ada","game":"ma\xff\xfe\r\r\n  ', 'latin1'),
      );
      const before = bytesOf(app);
      expect(erase(app, name)).toBe('Erased that name from 0 rounds.');
      erase(app, 'Zoë');
      expect(bytesOf(app).subarray(-60)).toEqual(before.subarray(-60));
    },
  );

  it.each([
    ['a line torn inside the name', '{"time":"2026","player":"Ti'],
    ['another child’s torn line', '{"time":"2026","player":"Bo","friend":"Tim","pl'],
    ['a label', '{"label":"Tim and Bo"}\n'],
  ])('says where it cannot be sure: %s', (_, tail) => {
    const app = withTail(tail);
    expect(erase(app, 'Tim')).toMatch(/may remain in .*2026-03-03\.jsonl/);
    expect(bytesOf(app).toString()).toContain(tail);
  });

  it('says where a name was garbled by another code page', () => {
    const app = appWith({ 'a.jsonl': fixtureText().replaceAll('Zoë', 'Zo\ufffd') });
    expect(erase(app, 'Zoë')).toMatch(/may remain in .*a\.jsonl/);
  });

  it('takes merged names, the class list’s entry and what the child made', () => {
    const app = visit(withClass(openApp(), '7B', 'Samira', 'Bo'), 'Xamira', '1');
    visit(app, 'Samira', '1');
    app.lessons.notes.put('robot', 'r', { name: 'Samira’s' }, app.lessons.ownerOf(app.session));
    mergePupil(app.lessons, idOf(app, 'Xamira'), idOf(app, 'Samira'));
    expect(erase(app, 'Samira')).toContain('2 rounds');
    expect(textIn(app.launch.folder)).not.toMatch(/amira/i);
    expect(app.view().computer.classNames).toEqual(['Bo']);
  });

  it('spares a child who uses the name afterwards, and other lessons if asked', () => {
    const app = type(openApp(), 'Sam', '1');
    erase(app, 'Sam');
    visit(app, 'Sam', '1', '1');
    startLesson(app.lessons, { label: '' });
    erase(visit(app, 'Sam', '1'), 'Sam', app.lessons.current);
    expect(tally(openApp(app.launch.folder))).toEqual(['Sam 2']);
  });
});
