import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { emptyFolder, openApp, resultsOf, type, versionOneFolder } from '../app/testing';
import { refusalOf, visit } from '../lessons/testing';
import { MAX_LOG_BYTES, openLog } from '../platform/log';
import { hashPin, secondsToWait } from './pin';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const seconds = (count: number) => vi.advanceTimersByTime(count * 1000);

describe('the PIN', () => {
  it('comes before any play in a new kiosk, and is stored only as a salted hash', () => {
    const controller = type(openApp(emptyFolder(), { kiosk: true }), 'Eve');
    expect(controller.view().screen).toBe('welcome');
    expect(() => controller.lock.setPin('123')).toRefuse('4 to 12 digits');
    controller.lock.setPin('135790864213');
    expect(readFileSync(join(controller.launch.folder, 'settings.json'), 'utf8')).not.toContain(
      '135790864213',
    );
    expect(hashPin('1234')).not.toBe(hashPin('1234'));
    expect(type(controller, 'Eve').view().screen).toBe('game');
  });

  it.each([
    // kiosk, PIN, area open: unlocked, confined
    [false, 'none', false, true, false],
    [false, 'set', false, false, false],
    [false, 'set', true, true, false],
    [false, 'lost', false, true, false],
    [true, 'none', false, false, true],
    [true, 'set', false, false, true],
    [true, 'set', true, true, false],
    [true, 'lost', false, false, true],
  ])('kiosk %s, PIN %s, area open %s: unlocked %s, confined %s', (kiosk, pin, open, ...right) => {
    const { lock, settings } = openApp(emptyFolder(), { kiosk });
    settings.update({ pinHash: { none: null, set: hashPin('2468'), lost: 'lost' }[pin] });
    if (open) lock.open('2468');
    expect([lock.unlocked, lock.confined]).toEqual(right);
  });

  it('waits grow, up to five minutes', () => {
    expect([1, 2, 3, 4, 5, 9, 2_000].map(secondsToWait)).toEqual([0, 0, 5, 10, 20, 300, 300]);
  });

  it('a wait outlives a restart, holds against the right PIN and never blocks play', () => {
    const folder = versionOneFolder();
    const { lock } = openApp(folder);
    for (const pin of ['1111', '2222', '3333'])
      expect(() => lock.open(pin)).toRefuse('PIN is wrong');

    const controller = openApp(folder);
    expect(() => controller.lock.open('2468')).toRefuse('Wait 5 seconds');
    expect(type(controller, 'Eve', '1').view().threw).toBe(true);
    seconds(5);
    controller.lock.open('2468');
    expect(controller.lock.unlocked).toBe(true);
  });

  it('a clock set back by years does not lengthen the wait', () => {
    const controller = openApp(versionOneFolder());
    controller.state.update({ wrongPins: 3, lastWrongPin: Date.now() * 2 });
    expect(() => controller.lock.open('2468')).toRefuse('Wait 5 seconds');
  });
});

describe('when idle', () => {
  it('counts down from 20 after 90 s, then welcomes the next pupil and keeps the rounds', async () => {
    const controller = type(openApp(versionOneFolder()), 'Eve', '1');
    controller.preferences.choose({ handColour: 'pink' });
    seconds(89);
    expect(controller.view().computer.countdown).toBeUndefined();
    seconds(1);
    expect(controller.view().computer.countdown).toBe(20);
    seconds(20);
    expect(controller.view()).toMatchObject({
      screen: 'welcome',
      transcript: [],
      computer: { countdown: undefined, handColour: 'yellow' },
    });
    expect((await resultsOf(controller)).summary.rounds).toBe(1);
  });

  it('any activity cancels the countdown', () => {
    const controller = type(openApp(versionOneFolder()), 'Eve');
    seconds(109);
    controller.noteLife();
    seconds(89);
    expect(controller.view()).toMatchObject({ screen: 'game', computer: { countdown: undefined } });
  });

  it('with the idle time off a pupil stays, but the teacher’s area still locks', () => {
    const controller = type(openApp(versionOneFolder(), { config: { idleSeconds: 0 } }), 'Eve');
    seconds(5_000);
    expect(controller.view().screen).toBe('game');
    controller.lock.open('2468');
    controller.noteLife();
    seconds(110);
    expect(controller.lock.unlocked).toBe(false);
  });

  it('the desktop is left alone', () => {
    const controller = type(openApp(), 'Eve');
    seconds(5_000);
    expect(controller.view().screen).toBe('game');
  });
});

it('class results are refused to pupils when the teacher hides them', async () => {
  const controller = openApp(versionOneFolder(), { config: { classResults: false } });
  visit(type(controller, 'Bo', '1'), 'Ada', '1');
  expect(await refusalOf(resultsOf(controller))).toContain('teacher PIN');
  expect((await resultsOf(controller, { scope: 'player' })).summary.rounds).toBe(1);
});

it('sound is on at a desk, off in the kiosk, and a mute is remembered', () => {
  const folder = emptyFolder();
  expect(openApp(folder).view().computer.sound).toBe(true);
  expect(openApp(folder, { kiosk: true }).view().computer).toMatchObject({
    sound: false,
    canMute: false,
  });
  openApp(folder).preferences.choose({ sound: false });
  expect(openApp(folder).view().computer.sound).toBe(false);
});

it('the log stays two small files', () => {
  const folder = emptyFolder();
  const log = openLog(folder);
  for (let line = 0; line < 500; line += 1) log('x'.repeat(1_000));
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThan(MAX_LOG_BYTES + 1_100);
});
