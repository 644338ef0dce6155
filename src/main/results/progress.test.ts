import { describe, expect, it } from 'vitest';
import { kill, type } from '../app/testing';
import { classroom, idleFor, play, registerAt } from '../kiosk/testing';
import { visit } from '../lessons/testing';

const tilesAt = (app) =>
  registerAt(app).pupils.map(({ name, progress, computer }) => [name, progress.done, computer]);

describe('the register', () => {
  it('has each pupil’s progress and computer, and misses a computer that drops out', async () => {
    const { room, teacher, left, right } = await classroom();
    play(type(left, 'Ada'), 10);
    visit(left, 'Guest');
    play(type(right, 'Bo'), 6);
    await room.settle(2);
    expect(tilesAt(teacher)).toEqual([
      ['Ada', 10, 'PC-2'],
      ['Bo', 6, 'PC-3'],
      ['Cy', 0, undefined],
      ['Guest', 0, 'PC-2'],
    ]);
    kill(right);
    await idleFor(room, 160);
    await room.settle(5);
    expect(registerAt(teacher).strays).toEqual([{ name: 'PC-3', why: 'gone' }]);
  });
});

it('the robot lesson counts three robots beaten and one built', async () => {
  const { room, teacher, left } = await classroom({ readyMade: 'robot' });
  const robot = {
    name: 'Paper',
    look: { face: 'tin', colour: 'blue' },
    rules: [{ play: 'paper' }],
  };
  const player = type(left, 'Ada').robots.add(robot);
  left.robots.watch({ player, opponent: 'rocky' }, 'ladder');
  await room.settle(2);
  expect(registerAt(teacher).pupils[0].progress).toMatchObject({ done: 2, of: 4 });
});
