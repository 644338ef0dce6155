import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { kill, type } from '../app/testing';
import { tally, visit } from '../lessons/testing';
import { newCode } from './code';
import { RoomKeys } from './keys';
import { sealLine } from './line';
import { BOTH, copyOf, nextDay, openRoom, playedLesson, skippedAt } from './testing';

describe('a folder that pupils have been at', () => {
  it('is filled again when it has been emptied', async () => {
    const { room, teacher, left, right } = await playedLesson();
    rmSync(room.pathOf(), { recursive: true });
    await room.settle(10);
    expect(left.current.id).toBe(teacher.current.id);
    for (const app of [teacher, left, right]) await room.quit(app);
    expect(await tally(await room.teacher())).toEqual(BOTH);
  });

  it('gets its rounds back from the pupils, when the teacher’s laptop is lost too', async () => {
    const { room, teacher, left, right } = await playedLesson();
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
    const { room, teacher, left, right } = await playedLesson();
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
    const { room, teacher, left } = await playedLesson();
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
    const { room, teacher, left } = await playedLesson();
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
    const { room, teacher, right } = await playedLesson();
    writeFileSync(room.pathOf('live', 'junk.log'), content);
    visit(right, 'Cyril', '1');
    await room.settle();
    expect(skippedAt(teacher)).toContain(says);
    expect(room.logs()).toContain(room.pathOf('live', 'junk.log'));
    expect(await tally(teacher)).toEqual([...BOTH, 'Cyril 1']);
    expect(teacher.room.status.behind).toBe(false);
  });
});
