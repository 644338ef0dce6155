import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { emptyFolder, kill, openApp, type } from '../app/testing';
import {
  addClass,
  backupOf,
  erase,
  refusalOf,
  start,
  tally,
  textIn,
  visit,
} from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { newCode } from './code';
import { RoomKeys } from './keys';
import { sealLine } from './line';
import { copyOf, DAY_MS, openRoom, skippedAt } from './testing';

/** Adaeze has played two rounds on one pupil's computer, and Bodhi one on another. */
async function lesson(plan = {}) {
  const room = openRoom();
  const teacher = await room.teacher();
  const [left, right] = [await room.pupil(), await room.pupil()];
  start(teacher, {
    label: 'Tuesday',
    classId: addClass(teacher, '7B', 'Adaeze', 'Bodhi').id,
    ...plan,
  });
  await room.settle(2);
  type(left, 'Adaeze', '1', '2');
  type(right, 'Bodhi', '1');
  await room.settle(2);
  return { room, teacher, left, right };
}

const BOTH = ['Adaeze 2', 'Bodhi 1'];

async function nextDay(room, ...apps) {
  for (const app of apps) await room.quit(app);
  room.skip(DAY_MS);
}

describe('a room', () => {
  it('pools rounds, and shows nothing to somebody with only the folder', async () => {
    const { room, teacher, left } = await lesson({ mystery: 'cycle' });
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
    const { room, teacher, left } = await lesson();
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
    const { room, teacher, left, right } = await lesson();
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
    const { room, teacher, left, right } = await lesson();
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
    const { room, teacher, left, right } = await lesson();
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
    const { room, teacher } = await lesson();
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
    const { room, teacher, left, right } = await lesson();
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
    const { room, teacher, left, right } = await lesson();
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
    const { room, teacher, left, right } = await lesson();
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
    const { room, teacher, left, right } = await lesson();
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
    const { room } = await lesson();
    const before = room.logs();
    room.calls = [];
    await room.settle(3 * 60);
    expect(room.calls.filter(({ operation }) => operation === 'remove')).toEqual([]);
    expect(room.logs()).toEqual(before);
  });
});

describe('a folder that pupils have been at', () => {
  it('is filled again when it has been emptied', async () => {
    const { room, teacher, left, right } = await lesson();
    rmSync(room.pathOf(), { recursive: true });
    await room.settle(10);
    expect(left.current.id).toBe(teacher.current.id);
    for (const app of [teacher, left, right]) await room.quit(app);
    expect(await tally(await room.teacher())).toEqual(BOTH);
  });

  it('gets its rounds back from the pupils, when the teacher’s laptop is lost too', async () => {
    const { room, teacher, left, right } = await lesson();
    await nextDay(room, teacher, left, right);
    await room.quit(await room.startAgain(teacher));
    rmSync(room.pathOf('archive', 'rounds'), { recursive: true });
    for (const app of [left, right]) await room.startAgain(app);
    expect(await tally(await room.teacher())).toEqual(BOTH);
  });

  const flipped = (text) => `${text.slice(0, 30)}${text[30] === 'A' ? 'B' : 'A'}${text.slice(31)}`;
  const linesOf = (text) => text.split(/(?<=\n)/);
  const foreign = () =>
    sealLine(RoomKeys.ofCode(newCode()), { writer: 'x', number: 1, time: 0, closes: true });
  it.each([
    ['cut', (text) => text.slice(0, text.length / 2)],
    ['bit-flipped', (text) => linesOf(text).map(flipped).join('')],
    ['swapped', (text) => linesOf(text).reverse().join('')],
    ['replayed', (text) => text + text],
    ['given foreign lines', (text) => foreign() + text + foreign()],
    ['saved with other line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['emptied', () => ''],
  ])('loses nothing and freezes nobody when every log is %s', async (_, change) => {
    const { room, teacher, left, right } = await lesson();
    teacher.pause.pauseEveryone();
    teacher.afterCommand();
    await room.settle(2);
    teacher.pause.resumeEveryone();
    teacher.afterCommand();
    await room.settle(2);
    for (const path of room.logs()) writeFileSync(path, change(readFileSync(path, 'latin1')));
    await room.settle(10);
    type(right, '1');
    await room.settle(10);
    const newcomers = [await room.teacher(), await room.pupil()];
    await room.settle();
    for (const app of [teacher, left, ...newcomers]) {
      expect(await tally(app)).toEqual(['Adaeze 2', 'Bodhi 2']);
      expect(app.pause.minutesLeft).toBeUndefined();
      expect(app.current.id).toBe(teacher.current.id);
    }
  });

  it('ignores a teacher’s records and activity that were sealed with the room key but not signed', async () => {
    const { room, teacher, left } = await lesson();
    const { id } = teacher.current;
    const forged = `${id.slice(0, 10)}-forged`;
    const line = (number) =>
      sealLine(left.room.keys, {
        ...{ writer: 'forger', number, time: Date.now(), closes: true },
        activity: {
          computer: 'PC-1',
          teaches: forged,
          pauses: { id: 'a'.repeat(16), minutes: 10 },
        },
        records: [
          { kind: 'lesson', id: forged, lesson: forged, rev: 2e12, value: { started: 2e12 } },
          {
            kind: 'deletion',
            id: 'd',
            rev: 1,
            value: { targets: [{ lesson: id }], listed: [], reassigned: [] },
          },
          { kind: 'knockout', id: 'current', rev: 2e12, value: null },
        ],
      });
    for (const path of room.logs()) appendFileSync(path, line(1) + line(1e9));
    await room.settle(10);
    for (const app of [teacher, left]) {
      expect(app.current.id).toBe(id);
      expect(app.pause.minutesLeft).toBeUndefined();
      expect(await tally(app)).toEqual(BOTH);
    }
    teacher.pause.pauseEveryone();
    teacher.afterCommand();
    await room.settle(2);
    expect(left.pause.minutesLeft).toBe(10);
  });

  it('obeys a pause once, though its log is put back', async () => {
    const { room, teacher, left } = await lesson();
    teacher.pause.pauseEveryone();
    teacher.afterCommand();
    await room.settle(2);
    const paused = copyOf(room.classFolder);
    teacher.pause.resumeEveryone();
    teacher.afterCommand();
    await room.settle(2);
    for (const app of [teacher, left]) kill(app);
    rmSync(room.pathOf(), { recursive: true });
    const fresh = openRoom(paused, new Date());
    const again = await fresh.startAgain({ launch: { ...left.launch, classFolder: paused } });
    expect(again.pause.minutesLeft).toBeUndefined();
  });

  it.each([
    ['a text file', 'Hello\n', 'does not belong to this room'],
    ['a line past the limit', 'A'.repeat(1_500_000), 'does not belong to this room'],
    ['a flood of lines', 'AAAA\n'.repeat(500_000), 'does not belong to this room'],
    ['a file past the limit', Buffer.alloc(20_000_001), 'the limit is 20 MB'],
  ])('names %s, and leaves it alone', async (_, content, says) => {
    const { room, teacher, right } = await lesson();
    writeFileSync(room.pathOf('live', 'junk.log'), content);
    visit(right, 'Cyril', '1');
    await room.settle();
    expect(skippedAt(teacher)).toContain(says);
    expect(room.logs()).toContain(room.pathOf('live', 'junk.log'));
    expect(await tally(teacher)).toEqual([...BOTH, 'Cyril 1']);
    expect(teacher.room.status.behind).toBe(false);
  });
});
