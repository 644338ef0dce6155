import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, openApp, type } from '../app/testing';
import { answerErasures, openRoom, pendingAt, roomOfTwo } from '../class-folder/testing';
import { copyLessonsTo } from '../export/usb-drive';
import {
  addClass,
  dropLesson,
  erase,
  put,
  start,
  tally,
  textIn,
  visit,
  withClass,
} from '../lessons/testing';
import { UserError } from '../platform/errors';
import { NO_PAUSE } from '../platform/job';
import { classesIn, saveClassList } from '../pupils/classes';

const ROBOT = { name: 'Bolt', look: { face: 'tin', colour: 'red' }, rules: [] };
const ADA = /\bAda\b/;

describe('on one computer', () => {
  it('a renamed child leaves no name behind', async () => {
    const app = openApp();
    const list = addClass(app, '7B', 'Adda');
    start(app, { classId: list.id });
    visit(app, 'Adda', '1');
    saveClassList(app.notes, { ...list, pupils: [{ ...list.pupils[0], name: 'Ada' }] });
    visit(app, 'Ada', '1');
    expect(await erase(app, 'Ada')).toBe('Deleted that pupil’s name and 2 rounds.');
    expect(textIn(app.launch.folder)).not.toMatch(/\bAdd?a\b/);
  });

  it('a full disk is reported, and the next start finishes', async () => {
    const app = type(openApp(), 'Ada', '1');
    const full = new UserError({
      id: 'cannotWrite',
      args: { path: 'a.jsonl', cause: { id: 'cause.full' } },
    });
    vi.spyOn(app.store, 'replace').mockImplementation(() => {
      throw full;
    });
    expect(await erase(app, 'Ada')).toMatch(
      /may still be .* a\.jsonl: the disk is full\. Roshambo will try again/,
    );
    expect(textIn(app.launch.folder)).toMatch(ADA);
    await openApp(app.launch.folder).start();
    expect(textIn(app.launch.folder)).not.toMatch(ADA);
  });

  it('what a kill left among the notes goes too', async () => {
    const app = type(openApp(), 'Ada', '1');
    const path = put(join(app.notes.folder, '.roshambo-0123.tmp'), '{"name":"Ada"');
    await erase(app, 'Ada');
    expect(existsSync(path)).toBe(false);
  });

  it('a round between friends stays the other one’s', async () => {
    const app = type(openApp(emptyFolder(), { game: 'match', opponent: 'friend' }), 'Ada', 'Bo');
    for (const [choice, side] of [
      ['rock', 'player'],
      ['paper', 'opponent'],
    ])
      app.act(app.view().turn, { type: 'choose', choice, side });
    await erase(app, 'Ada');
    expect(await tally(app)).toEqual(['Bo 1']);
    expect(textIn(app.launch.folder)).toMatch(
      /"playerShape":"paper","opponentShape":"rock","outcome":"win"/,
    );
    expect(textIn(app.launch.folder)).not.toMatch(ADA);
  });

  it('says where the name is still in use', async () => {
    const app = type(openApp(), 'Ada', '1');
    visit(app, 'Bo').robots.add({ ...ROBOT, name: 'Ada beater' });
    const [listed] = addClass(app, '7B', 'Ada').pupils;
    expect(await erase(app, 'Ada', listed)).toMatch(
      /robot, “Ada beater”\. Another pupil is also called “Ada”/,
    );
  });
});

describe('in a room', () => {
  it('it clears the results and the folder, names the computers to visit, and waits for their teacher', async () => {
    const { room, first, second } = await roomOfTwo();
    const third = await room.join();
    visit(third, 'Ada').robots.add(ROBOT);
    await room.join();
    await room.settle();
    expect(await erase(second, 'Ada')).toContain('still have a copy: PC-1, PC-3.');
    expect(textIn(room.classFolder) + textIn(second.launch.folder)).not.toMatch(/\bAda\b|Bolt/);
    await room.settle();
    expect([await tally(first), await tally(second)]).toEqual([['Bo 1'], ['Bo 1']]);
    expect(await tally(openApp(first.launch.folder))).toEqual(['Ada 2']);
    expect(first.view().screen).toBe('welcome');

    expect(await pendingAt(first)).toMatchObject([{ name: 'Ada', rounds: 2, robots: 0 }]);
    expect(await pendingAt(third)).toMatchObject([{ name: 'Ada', rounds: 0, robots: 1 }]);
    await answerErasures(first, true);
    expect([textIn(first.launch.folder), await pendingAt(first)]).toEqual([
      expect.not.stringMatching(ADA),
      [],
    ]);
  });

  it('it reaches the copies of a computer that is off, which does not put them back', async () => {
    const { room, first, second } = await roomOfTwo();
    first.close();
    await erase(second, 'Ada');
    expect(textIn(room.classFolder)).not.toMatch(ADA);
    second.close();
    await room.join({}, first.launch.folder);
    expect(textIn(room.classFolder)).not.toMatch(ADA);
  });

  it('nor once a pupil has deleted the folder’s notes', async () => {
    const { room, first, second } = await roomOfTwo();
    await erase(second, 'Ada');
    await room.settle();
    room.close();
    rmSync(room.pathOf('notes'), { recursive: true });
    const again = await room.join({}, first.launch.folder);
    expect([textIn(room.classFolder), await pendingAt(again)]).toMatchObject([
      expect.not.stringMatching(ADA),
      [{ name: 'Ada' }],
    ]);
  });

  it('a copy that arrives after the sweep is swept, and so is another class folder', async () => {
    const room = openRoom();
    const teacher = await room.join({ classFolder: undefined });
    teacher.changeSettings({ classFolder: room.classFolder });
    const text = textIn(type(openApp(), 'Ada', '1').store.folder).replaceAll(
      teacher.current.id,
      '2026-01-05',
    );
    await erase(teacher, 'Ada');
    const late = put(room.pathOf('lessons', '2026-01-05', 'late.jsonl'), text);
    await room.settle();
    expect(readFileSync(late, 'utf8')).not.toMatch(ADA);

    const other = emptyFolder();
    cpSync(room.classFolder, other, { recursive: true });
    put(late.replace(room.classFolder, other), text);
    teacher.changeSettings({ classFolder: other });
    await room.settle();
    expect(textIn(other)).not.toMatch(ADA);
  });

  it('with the folder away it says so, and sweeps when it is back', async () => {
    const { room, second } = await roomOfTwo();
    let thaw;
    room.frozen = new Promise((resolve) => (thaw = resolve));
    await room.settle(7);
    expect(await erase(second, 'Ada')).toContain(
      'will be deleted as soon as this computer can write',
    );
    thaw();
    await room.settle(10);
    expect(textIn(room.classFolder)).not.toMatch(ADA);
  });

  it('“Keep here” keeps the rounds, the robots and the line in the list, for a USB drive too', async () => {
    const room = openRoom();
    const [first, second] = [withClass(await room.join(), '7B', 'Ada'), await room.join()];
    visit(first, 'Ada', '1').robots.add(ROBOT);
    await room.settle();
    await erase(second, 'Ada');
    await room.settle();
    expect(await pendingAt(first)).toMatchObject([
      { name: 'Ada', rounds: 1, robots: 1, listed: true },
    ]);
    await answerErasures(first, false);
    await room.settle();
    expect([
      await tally(first),
      first.robots.list().length,
      classesIn(first.notes)[0].pupils.length,
    ]).toEqual([['Ada 1'], 1, 1]);
    expect(inEnglish(await copyLessonsTo(emptyFolder(), first, NO_PAUSE))).toContain(
      'Copied 1 round',
    );
    expect(textIn(room.classFolder)).not.toMatch(ADA);
  });

  it('a deleted lesson leaves the folder, and another teacher may keep their own part', async () => {
    const { room, first, second } = await roomOfTwo();
    expect(await dropLesson(second, second.current.id)).toContain('PC-1');
    await room.settle();
    expect([room.copies(), await tally(first)]).toEqual([[], []]);
    await answerErasures(first, false);
    await room.settle();
    expect([room.copies(), await tally(first), await tally(second)]).toEqual([[], ['Ada 2'], []]);
  });
});
