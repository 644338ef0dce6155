import { describe, expect, it } from 'vitest';
import { kill, type } from '../app/testing';
import { classroom, IDLE_SECONDS, idleFor, play, registerAt } from '../kiosk/testing';
import { DAY_MS } from './testing';

const minutesAt = (app) => app.view().computer.pausedMinutes;

describe('a pause', () => {
  async function paused() {
    const parts = await classroom();
    play(type(parts.left, 'Ada'), 3);
    parts.teacher.pause.pauseEveryone();
    await parts.room.settle(2);
    return parts;
  }

  it('takes no input, holds the idle timer, and goes on where it was', async () => {
    const { room, teacher, left } = await paused();
    const { game } = left.view();
    play(left, 1);
    await idleFor(room, 2 * IDLE_SECONDS);
    expect(left.view()).toMatchObject({
      game,
      computer: { pausedMinutes: 8, countdown: undefined },
    });
    teacher.pause.resumeEveryone();
    await room.settle(2);
    await idleFor(room, 30);
    expect(registerAt(teacher).pausedMinutes).toBeUndefined();
    expect(left.view().game).toEqual(game);
    await idleFor(room, IDLE_SECONDS);
    expect(left.view().screen).toBe('welcome');
  });

  it('ends by itself when the teacher’s computer has gone', async () => {
    const { room, teacher, left } = await paused();
    kill(teacher);
    let shown = left.view();
    left.on('view', () => (shown = left.view()));
    await idleFor(room, 9.5 * 60);
    expect(shown.computer.pausedMinutes).toBe(1);
    await idleFor(room, 35);
    expect(shown.computer.pausedMinutes).toBeUndefined();
  });

  it('is ended by a teacher whose computer has restarted', async () => {
    const { room, teacher, left } = await paused();
    kill(teacher);
    const restarted = await room.startAgain(teacher);
    expect([minutesAt(left), registerAt(restarted).pausedMinutes]).toEqual([10, 10]);
    restarted.pause.resumeEveryone();
    await room.settle(2);
    expect(minutesAt(left)).toBeUndefined();
  });

  it('can be lifted on one computer, until the next', async () => {
    const { room, teacher, left, right } = await paused();
    left.pause.liftHere();
    await idleFor(room, 70);
    expect([minutesAt(left), minutesAt(right)]).toEqual([undefined, 9]);
    expect(registerAt(teacher).strays).toEqual([{ name: 'PC-2', why: 'notPaused' }]);
    teacher.pause.pauseEveryone();
    await room.settle(2);
    expect([minutesAt(left), minutesAt(right)]).toEqual([10, 10]);
  });

  it('is made no longer by the clock being set back, and costs next to no writing', async () => {
    const { room, teacher, left, right } = await paused();
    for (const app of [teacher, right]) kill(app);
    room.calls.length = 0;
    room.skip(-365 * DAY_MS);
    await room.settle(65);
    expect(minutesAt(left)).toBe(9);
    expect(room.calls.filter(({ operation }) => operation === 'append').length).toBeLessThan(4);
  });
});
