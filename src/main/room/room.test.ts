import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, openApp, type } from '../app/testing';
import { addClass, backupOf, erase, refusalOf, start, tally, textIn } from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { newCode } from './code';
import { BOTH, nextDay, openRoom, playedLesson, skippedAt } from './testing';

describe('a room', () => {
  it('pools rounds, and shows nothing to somebody with only the folder', async () => {
    const { room, teacher, left } = await playedLesson({ mystery: 'cycle' });
    expect(await tally(teacher)).toEqual(BOTH);
    expect(teacher.room.status).toMatchObject({
      role: 'teacher',
      computers: 3,
      behind: false,
      skipped: [],
    });
    await room.settle();
    expect(await tally(left)).toEqual(BOTH);
    const secrets = /Adaeze|Bodhi|Tuesday|scissors|mystery|"cycle"|2027-01/;
    expect(room.decrypted()).toMatch(secrets);
    expect(textIn(room.classFolder) + room.logs().join()).not.toMatch(secrets);
  });

  it('keeps the teacher code out of the settings, the database and backups', async () => {
    const { room, teacher, left } = await playedLesson();
    const { folder } = teacher.launch;
    const files = ['settings.json', 'state.json', 'roshambo.db'].map((name) => join(folder, name));
    for (const path of [...files, await backupOf(teacher)])
      expect(readFileSync(path, 'latin1')).not.toContain(room.code);
    expect(readFileSync(await backupOf(teacher), 'utf8')).not.toContain(
      room.keys.roomKey.slice(0, 20),
    );
    expect(textIn(left.launch.folder)).not.toContain(room.code);
  });

  it('takes no command from a pupil’s computer', async () => {
    const { room, teacher, left, right } = await playedLesson();
    const { id } = teacher.current;
    start(left, { label: 'Mine' });
    left.pause.pauseEveryone();
    erase(left, 'Bodhi');
    left.afterCommand();
    await room.settle();
    for (const app of [teacher, right]) {
      expect(app.current.id).toBe(id);
      expect(app.pause.minutesLeft).toBeUndefined();
      expect(await tally(app)).toEqual(BOTH);
    }
  });

  it('takes one from a teacher who types the code there, for that visit', async () => {
    const { room, teacher, left, right } = await playedLesson();
    left.lock.open('');
    expect(left.room.canChange).toBe(false);
    await left.setUp.useCode(room.code.toLowerCase(), false);
    erase(left, 'Bodhi');
    left.pause.pauseEveryone();
    left.afterCommand();
    await room.settle();
    expect(right.pause.minutesLeft).toBe(10);
    left.lock.close();
    left.afterCommand();
    await room.settle();
    expect(left.room).toMatchObject({ canChange: false, code: undefined });
    expect(await tally(teacher)).toEqual(['Adaeze 2']);
    expect(teacher.room.status.computers).toBe(3);
  });

  it('gives a new laptop everything, for the folder and the code', async () => {
    const { room, teacher, left, right } = await playedLesson();
    await nextDay(room, teacher, left, right);
    const laptop = openApp();
    expect(await laptop.setUp.use(room.classFolder, NEVER_YIELD)).toMatchObject({
      hasOtherRoom: true,
    });
    expect(laptop.room.role).toBe('none');
    const typo = (room.code[0] === 'A' ? 'B' : 'A') + room.code.slice(1);
    expect(await refusalOf(laptop.setUp.useCode(typo, true))).toBe(
      inEnglish({ id: 'room.codeTypo' }),
    );
    expect(await refusalOf(laptop.setUp.useCode(newCode(), true))).toBe(
      inEnglish({ id: 'room.codeOfOtherRoom' }),
    );
    await laptop.setUp.useCode(room.code, true);
    await laptop.room.syncNow(NEVER_YIELD);
    expect(await tally(laptop)).toEqual(BOTH);
    expect(laptop.pupils.directory.classes).toMatchObject([{ name: '7B' }]);
  });

  it('lets a computer with the folder and no key play on, and catch up later', async () => {
    const { room, teacher } = await playedLesson();
    const late = openApp(emptyFolder(), { classFolder: room.classFolder });
    await late.start();
    const before = room.logs().length;
    type(late, 'Cyril', '1');
    await room.settle();
    expect(late.view().computer.needsRoomSetUp).toBe(true);
    expect(room.logs()).toHaveLength(before);
    late.changeSettings({ roomKey: room.keys.roomKey });
    await room.settle();
    expect(await tally(teacher)).toEqual([...BOTH, 'Cyril 1']);
  });

  it('shuts out the old code, and loses nothing', async () => {
    const { room, teacher, left, right } = await playedLesson();
    await room.quit(right);
    await teacher.setUp.makeNewCode(NEVER_YIELD);
    await room.settle(20);
    expect(left.room.role).toBe('needsKey');
    type(left, '1');
    await room.settle();
    expect(room.decrypted()).not.toContain('Adaeze');

    room.keys = teacher.room.keys;
    room.code = teacher.room.code;
    left.changeSettings({ roomKey: room.keys.roomKey });
    await room.settle(20);
    expect(await tally(await room.teacher())).toEqual(['Adaeze 3', 'Bodhi 1']);
    expect((await room.startAgain(right)).room.role).toBe('needsKey');
    expect(left.current.id).toBe(teacher.current.id);
    expect(skippedAt(teacher)).toBe('');
  });
});

describe('a teacher’s laptop', () => {
  it('has all its lessons at home and in another room, which gets only the classes taught there', async () => {
    const { room, teacher, left, right } = await playedLesson();
    const taught = addClass(teacher, '8A', 'Cyril');
    await nextDay(room, teacher, left, right);
    const other = openRoom(emptyFolder(), new Date());
    const laptop = await other.teacher({}, teacher.launch.folder);
    start(laptop, { classId: taught.id });
    await other.settle();
    expect(await tally(laptop)).toEqual(BOTH);
    expect(other.code).not.toBe(room.code);
    expect(other.decrypted()).toContain('Cyril');
    expect(other.decrypted()).not.toMatch(/Adaeze|Tuesday/);

    erase(laptop, 'Adaeze');
    await laptop.setUp.use(room.classFolder, NEVER_YIELD);
    await room.settle(20);
    expect(laptop.room.code).toBe(room.code);
    expect(laptop.current.facts.started).toBeUndefined();
    expect(room.decrypted()).not.toContain('Adaeze');
  });
});

describe('folding', () => {
  it('moves finished logs into the archive, and leaves today’s', async () => {
    const { room, teacher, left, right } = await playedLesson();
    await room.quit(left);
    await room.settle(60);
    expect(room.logs('archive', 'rounds')).toEqual([]);

    await nextDay(room, teacher, right);
    const again = await room.startAgain(teacher);
    await room.settle();
    expect(room.logs('live')).toHaveLength(1);
    expect(room.logs('archive', 'rounds')).toHaveLength(1);
    await room.quit(again);
    expect(await tally(await room.teacher())).toEqual(BOTH);
  });

  it('leaves a pupil’s computer its own rounds, and nothing to send again', async () => {
    const { room, teacher, left, right } = await playedLesson();
    await room.settle();
    await nextDay(room, teacher, left, right);
    await room.quit(await room.startAgain(teacher));
    const pupil = await room.startAgain(left);
    await room.settle();
    expect(await tally(pupil)).toEqual(['Adaeze 2']);
    expect(pupil.room.status.behind).toBe(false);
    expect(room.decrypted().match(/"kind":"round"/g)).toHaveLength(3);
    expect(pupil.players.suggest('bo')).toMatchObject([{ name: 'Bodhi' }]);
  });

  it('keeps the people’s archive to a few files', async () => {
    const room = openRoom();
    let teacher = await room.teacher();
    for (let day = 1; day <= 12; day += 1) {
      addClass(teacher, `Class ${day}`, 'Ada');
      await room.settle(1);
      await nextDay(room, teacher);
      teacher = await room.startAgain(teacher);
    }
    expect(room.logs('archive', 'people').length).toBeLessThanOrEqual(8);
    expect((await room.teacher()).pupils.directory.classes).toHaveLength(12);
  });

  it('deletes no file while the room is idle', async () => {
    const { room } = await playedLesson();
    const before = room.logs();
    room.calls = [];
    await room.settle(3 * 60);
    expect(room.calls.filter(({ operation }) => operation === 'remove')).toEqual([]);
    expect(room.logs()).toEqual(before);
  });
});
