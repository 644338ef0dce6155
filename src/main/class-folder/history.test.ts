import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { erase, textIn } from '../lessons/testing';
import { typedPupilId } from '../notes/pupil-id';
import { pendingAt, roomOfTwo } from './testing';

const ADA = typedPupilId('Ada');
const starsAt = (app) => app.notes.latest('ladder').map(({ value }) => value.rung);
const notesOpened = (room) =>
  room.calls.filter(({ operation }) => operation === 'readNotes').flatMap(({ args }) => args[1]);

async function restart(room, app) {
  app.close();
  room.calls.length = 0;
  return room.join({}, app.launch.folder);
}

describe('stars in the class folder', () => {
  async function roomWithStar() {
    const { room, first, second } = await roomOfTwo();
    first.notes.save('ladder', 'star', { rung: 'rocky', by: 'hand' }, ADA);
    await room.settle(10);
    first.close();
    const file = readdirSync(room.pathOf('notes')).find((name) =>
      readFileSync(room.pathOf('notes', name), 'utf8').includes('ladder'),
    );
    rmSync(room.pathOf('present'), { recursive: true });
    return { room, second, file };
  }

  it('are not opened again the next morning', async () => {
    const { room, second, file } = await roomWithStar();
    expect(starsAt(await restart(room, second))).toEqual(['rocky']);
    expect(notesOpened(room)).not.toContain(file);
  });

  it('are forgotten once they have gone from there', async () => {
    const { room, second, file } = await roomWithStar();
    second.close();
    rmSync(room.pathOf('notes', file));
    const again = await restart(room, second);
    await room.settle();
    expect(starsAt(again)).toEqual([]);
    expect(textIn(again.launch.folder)).not.toContain(ADA);
  });

  it('are read from there when this computer’s copy is damaged', async () => {
    const { room, second, file } = await roomWithStar();
    second.close();
    writeFileSync(join(second.launch.folder, 'heard-stars.txt'), `${file}\t{"form\0\0`);
    expect(starsAt(await restart(room, second))).toEqual(['rocky']);
  });
});

it('a computer searches its lessons for an erasure once, and again when another comes', async () => {
  const { room, first, second } = await roomOfTwo();
  await erase(second, 'Bo');
  await room.settle();
  expect(await pendingAt(first)).toEqual([]);

  const again = await restart(room, first);
  const read = vi.spyOn(again.store, 'read');
  expect(await pendingAt(again)).toEqual([]);
  expect(read).not.toHaveBeenCalled();

  await erase(second, 'Ada');
  await room.settle();
  expect(await pendingAt(again)).toMatchObject([{ name: 'Ada', rounds: 2 }]);
});
