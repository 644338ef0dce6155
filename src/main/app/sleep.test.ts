// `room.skip` moves the clock and runs no timer, as sleep does.
import { describe, expect, it } from 'vitest';
import { classroom, pinHash, play } from '../kiosk/testing';
import { tally } from '../lessons/testing';
import { DAY_MS, openRoom } from '../room/testing';
import { openApp, type } from './testing';

describe('after a night’s sleep', () => {
  it('yesterday’s player is gone before the first key, even at home', async () => {
    const room = openRoom();
    const app = type(openApp(), 'Ada', '1');
    room.skip(DAY_MS);
    type(app, 'Bo', '1');
    expect(await tally(app, app.current.id)).toEqual(['Bo 1']);
    expect(app.current.id).toBe('2027-01-13');
  });

  it('a kiosk is at the welcome, locked, and no longer paused', async () => {
    const { room, teacher, left, right } = await classroom();
    play(type(left, 'Ada'), 1);
    right.lock.open('2468');
    teacher.pause.pauseEveryone();
    teacher.afterCommand();
    await room.settle(2);
    expect(left.pause.minutesLeft).toBe(10);
    room.skip(DAY_MS);
    await room.settle(0.5);
    expect(left.view().screen).toBe('welcome');
    expect(right.lock.teacherOpen).toBe(false);
    for (const app of [teacher, left]) expect(app.pause.minutesLeft).toBeUndefined();
    expect(left.current.facts.started).toBeUndefined();
  });
});

it('a player at home stays through a nap, and through midnight', async () => {
  const room = openRoom(undefined, new Date(2027, 0, 12, 21));
  const app = type(openApp(), 'Ada', '1');
  room.skip(179 * 60_000);
  type(app, '1');
  room.skip(2 * 60_000);
  expect(await tally(type(app, '1'))).toEqual(['Ada 3']);
});

it('outside a kiosk, a teacher’s area with a PIN locks in its sleep', () => {
  const room = openRoom();
  const app = openApp(undefined, { config: { pinHash } });
  app.lock.open('2468');
  room.skip(5 * 60_000);
  app.checkTime();
  expect(app.lock.teacherOpen).toBe(false);
});
