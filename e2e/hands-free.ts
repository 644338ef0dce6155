// Children who have one switch, two switches, or a gamepad, and nothing else.
import type { Locator } from '@playwright/test';
import { type App, expect } from './app';

export interface Child {
  choose(control: Locator): Promise<void>;
}

/** From here on, the page's time passes only when a test says so. No press can then come late. */
export async function stopClock(app: App) {
  await app.page.clock.install();
  await app.page.reload();
  await expect(app.page.locator('main')).toBeVisible();
  await app.page.clock.pauseAt((await app.page.evaluate(() => Date.now())) + 60_000);
}

export const focused = (app: App) => app.page.locator(':focus');

export const focusedName = (app: App) =>
  app.page.evaluate(() => {
    const { ariaLabel, innerText, tagName } = document.activeElement as HTMLElement;
    return tagName === 'INPUT' ? tagName : (ariaLabel ?? innerText).split('\n')[0].trim();
  });

/** Runs in the page: whether the ring is on the control, or around a group that has it. */
function ringOn(control: HTMLElement) {
  const ring = document.activeElement as HTMLElement;
  if (ring === control) return 'control';
  if (!ring.matches('[data-cue]')) return undefined;
  const frame = ring.getBoundingClientRect();
  const { x, y, width, height } = control.getBoundingClientRect();
  const [across, down] = [x + width / 2, y + height / 2];
  const inside =
    frame.left < across && across < frame.right && frame.top < down && down < frame.bottom;
  // The way back frames the group that is being left.
  const wanted = ring.ariaLabel === 'Back' ? !inside : inside;
  return wanted || ring.ariaLabel?.startsWith('Press your switch') ? 'group' : undefined;
}

function switchUser(app: App, key: string, moveOn: () => Promise<void>): Child {
  return {
    async choose(wanted) {
      const control = wanted.and(app.page.locator(':not([data-cue])'));
      await expect(control).toBeVisible();
      await app.page.clock.runFor(600);
      for (let moves = 0; moves < 100; moves += 1) {
        const ring = await control.evaluate(ringOn);
        if (!ring) await moveOn();
        else await app.press(key);
        if (ring === 'control') return;
        if (ring === 'group') await app.page.clock.runFor(550);
      }
      throw new Error(`The switch never reached ${control}`);
    },
  };
}

/** For a scan of a second a step. */
export const withOneSwitch = (app: App) =>
  switchUser(app, 'Space', () => app.page.clock.runFor(1000));

export const withTwoSwitches = (app: App) => switchUser(app, 'Enter', () => app.press('Space'));

export const PAD = {
  a: 0,
  scissors: 1,
  rock: 2,
  paper: 3,
  lizard: 4,
  spock: 5,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** No real pad can be plugged in here, so the page's list of pads is replaced. */
export async function plugInPads(app: App, count = 1) {
  const pads = await app.page.evaluateHandle((count) => {
    const pads = Array.from({ length: count }, (_, index) => ({
      index,
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    }));
    navigator.getGamepads = () => pads as never;
    dispatchEvent(new Event('gamepadconnected'));
    return pads;
  }, count);

  /** One button of each pad, all at the same moment. */
  async function hold(buttons: (number | undefined)[], ms = 50) {
    for (const pressed of [true, false]) {
      await pads.evaluate(
        (pads, { buttons, pressed }) =>
          buttons.forEach((button, pad) => {
            if (typeof button === 'number') pads[pad].buttons[button].pressed = pressed;
          }),
        { buttons, pressed },
      );
      await app.page.clock.runFor(pressed ? ms : 50);
    }
  }
  return { hold, press: (...buttons: (number | undefined)[]) => hold(buttons) };
}

export async function withGamepad(app: App): Promise<Child> {
  const pad = await plugInPads(app);
  return {
    async choose(control) {
      await expect(control).toBeVisible();
      const shape = PAD[await control.getAttribute('data-tint')];
      if (shape) return pad.press(shape);
      for (let moves = 0; moves < 100; moves += 1) {
        if ((await control.evaluate(ringOn)) === 'control') return pad.press(PAD.a);
        await pad.press(PAD.right);
      }
      throw new Error(`The pad never reached ${control}`);
    },
  };
}

function withTabAndEnter(app: App): Child {
  return {
    async choose(control) {
      await app.tabTo(control);
      await app.press('Enter');
    },
  };
}

/** Each way of playing, with the setting `switches` that it needs. */
export const HANDS_FREE = [
  ['Space alone', 'one', withOneSwitch],
  ['Space and Enter', 'two', withTwoSwitches],
  ['a gamepad', 'off', withGamepad],
  ['Tab and Enter', 'off', withTabAndEnter],
] as const;

const CLASS =
  'Ada Bo Cy Di Eli Fay Gus Hana Ivo Jo Kim Lu Max Noor Oli Pia Quin Rosa Sam Tariq Uma Vik Wen Xia Yusuf Zoë'.split(
    ' ',
  );

/** Leaves the teacher's area open. */
export async function teachClass(app: App, pupils = CLASS) {
  await app.openTeacher('Pupils');
  await app.button('Add a class').click();
  await app.page.getByLabel('Name of the class').fill('4B');
  await app.page.getByLabel('Paste the names here').fill(pupils.join('\n'));
  await app.button('Save the class').click();
  await app.button('This lesson').click();
  await app.page.getByRole('combobox', { name: 'Class' }).selectOption({ label: '4B' });
  await app.button('Start a new lesson').click();
  await expect(app.page.getByText('Started the lesson')).toBeVisible();
}
