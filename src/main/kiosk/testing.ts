import { type } from '../app/testing';
import { addClass, start } from '../lessons/testing';
import { openRoom } from '../room/testing';
import { hashPin } from './pin';

export const FAIR = { readyMade: 'fair', label: 'Fair' };
export const MYSTERY = { readyMade: 'mystery', label: 'Secret', mystery: 'cycle' };
/** Of 2468. Hashing is slow on purpose, so it is done once. */
export const pinHash = hashPin('2468');
export const KIOSK = { kiosk: true, config: { idleSeconds: 60, classResults: true, pinHash } };
/** With the countdown, and a second to spare. */
export const IDLE_SECONDS = 81;

export const play = (app, rounds) => type(app, ...Array(rounds).fill('rock'));
export const matchAt = (app) => app.view().game?.match;
export const registerAt = (app) => app.progress.view(app.activity);

/** For a long wait in which the computers have nothing to tell each other. */
export async function idleFor(room, seconds) {
  room.skip((seconds - 1) * 1_000);
  await room.settle(1);
}

/** A teacher who has started a lesson with Ada, Bo and Cy, and two kiosks at the welcome. */
export async function classroom(plan = FAIR) {
  const room = openRoom();
  const teacher = await room.teacher();
  const [left, right] = [await room.pupil(KIOSK), await room.pupil(KIOSK)];
  teacher.lock.open('');
  const classId = addClass(teacher, '7B', 'Ada', 'Bo', 'Cy').id;
  async function begin(next) {
    start(teacher, { classId, ...next });
    await room.settle(2);
    return teacher.current.id;
  }
  return { room, teacher, left, right, begin, first: await begin(plan) };
}
