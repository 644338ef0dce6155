import { beforeEach, expect, test } from 'vitest';
import { inTurn, watchKeyboard } from './keyboard';

const gate = {
  waiting: false,
  throwing: undefined,
  endThrow() {
    const was = this.throwing !== undefined;
    this.throwing = undefined;
    return was;
  },
};
watchKeyboard(gate);

let heard;
document.body.addEventListener('keydown', (event) => {
  event.preventDefault();
  heard.push(event.key);
  // As on a game's screen, a digit sends an answer.
  if (/^\d$/.test(event.key)) gate.waiting = true;
});

function press(key, more) {
  const init = { key, bubbles: true, cancelable: true, ...more };
  document.body.dispatchEvent(new KeyboardEvent('keydown', init));
}

function reply() {
  gate.waiting = false;
  gate.onRelease();
}

beforeEach(() => {
  heard = [];
  Object.assign(gate, { waiting: false, throwing: undefined });
});

test.each([
  ['Enter', 1],
  [' ', 1],
  ['a', 1],
  ['Escape', 1],
  ['Backspace', 4],
  ['ArrowDown', 4],
])('%j held down acts %i times', (key, times) => {
  for (const repeat of [false, true, true, true]) press(key, { repeat });
  expect(heard).toHaveLength(times);
});

test('a key held while the screen changes is not kept for the next one', () => {
  press('1');
  press('1', { repeat: true });
  reply();
  expect(heard).toEqual(['1']);
});

test('keys and touches made ahead arrive in order, one answer at a time', () => {
  press('1');
  press('2');
  inTurn(() => heard.push('touch'));
  press('a');
  expect(heard).toEqual(['1']);
  reply();
  expect(heard).toEqual(['1', '2']);
  reply();
  expect(heard).toEqual(['1', '2', 'touch', 'a']);
});

test.each([
  [',', { ctrlKey: true }, ['1', '2', ',']],
  [',', { metaKey: true }, ['1', '2', ',']],
  ['v', { ctrlKey: true }, ['1', 'v', '2']],
])('after keys typed ahead, %j with %j is heard in the order %j', (key, chord, order) => {
  press('1');
  press('2');
  press(key, chord);
  reply();
  reply();
  expect(heard).toEqual(order);
});

test.each([
  ['a', ['a']],
  ['Enter', []],
])('%j ends a throw, and then counts as %j', (key, counted) => {
  gate.throwing = {};
  press(key);
  expect(gate.throwing).toBeUndefined();
  expect(heard).toEqual(counted);
});

test.each([{ isComposing: true }, { ctrlKey: true }, { altKey: true }, { metaKey: true }])(
  'Enter with %j sends nothing',
  (more) => {
    press('Enter', more);
    expect(heard).toEqual([]);
  },
);
