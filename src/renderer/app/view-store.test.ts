import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BEAT_MS, revealAt, unfoldAt } from '../hands/timing';

const [UNFOLD_AT_MS, REVEAL_AT_MS] = [unfoldAt(BEAT_MS.sayAlong), revealAt(BEAT_MS.sayAlong)];

const hands = { player: 'paper', opponent: 'rock' };
const computer = { language: 'en', motion: 'full', sound: false };
const question = { id: 'shape', shortcuts: 'digits' };
const ASKED = { revision: 1, turn: 1, screen: 'game', game: { id: 'classic' }, question, computer };
const THROWN = {
  ...ASKED,
  revision: 2,
  turn: 2,
  threw: true,
  game: { id: 'classic', round: { hands, outcome: 'win' } },
};

/** The first import compiles Svelte's runtime, which is slow on a busy machine. */
const COMPILE_MS = 60_000;

let store;
let prepare;
const replyWith = async (view) => ({ ok: true, view: JSON.stringify(view) });
const receive = (view) => store.showReply(replyWith(view), { holdKeys: true });

beforeEach(async () => {
  window.roshambo = {
    onView() {},
    view: () => replyWith(ASKED),
  };
  vi.resetModules();
  ({ store } = await import('./view-store.svelte'));
  prepare = async () => {};
  vi.useFakeTimers();
  await store.connect(() => prepare());
}, COMPILE_MS);
afterEach(() => vi.useRealTimers());

test('a round is held back: first the fists, then the hands, then the result', async () => {
  await receive(THROWN);
  vi.advanceTimersByTime(UNFOLD_AT_MS - 1);
  expect([store.view, store.throwing]).toEqual([ASKED, {}]);
  vi.advanceTimersByTime(REVEAL_AT_MS - UNFOLD_AT_MS);
  expect([store.view, store.throwing]).toEqual([ASKED, { hands }]);
  vi.advanceTimersByTime(1);
  expect([store.view, store.throwing]).toEqual([THROWN, undefined]);
});

test.each([
  ['match', 600, 900],
  ['classic', 1_200, 1_500],
])('in %s the result shows after %i ms and within %i', async (id, least, most) => {
  await receive({ ...ASKED, game: { id } });
  await receive({ ...THROWN, game: { ...THROWN.game, id } });
  vi.advanceTimersByTime(least);
  expect(store.view.threw).toBeUndefined();
  vi.advanceTimersByTime(most - least);
  expect(store.view.threw).toBe(true);
});

test('a throw that is ended shows its result at once, and leaves nothing behind', async () => {
  await receive(THROWN);
  expect([store.endThrow(), store.endThrow()]).toEqual([true, false]);
  vi.advanceTimersByTime(UNFOLD_AT_MS);
  expect([store.view, store.throwing]).toEqual([THROWN, undefined]);
});

test('other news during a throw waits for the reveal', async () => {
  const news = { ...THROWN, revision: 3 };
  await receive(THROWN);
  await receive(news);
  expect(store.view).toEqual(ASKED);
  vi.advanceTimersByTime(REVEAL_AT_MS);
  expect(store.view).toEqual(news);
});

test('the next player ends a throw unseen', async () => {
  const welcome = { revision: 3, turn: 3, screen: 'welcome', computer };
  await receive(THROWN);
  await receive(welcome);
  vi.advanceTimersByTime(UNFOLD_AT_MS);
  expect([store.view, store.throwing]).toEqual([welcome, undefined]);
});

test.each([
  ['a round', THROWN, { hands }],
  ['a refusal', { ...ASKED, revision: 2 }, undefined],
])('the fists beat from the key, and then follow a slow reply: %s', async (_, view, after) => {
  window.roshambo.act = () => new Promise((reply) => setTimeout(reply, 2_000, replyWith(view)));
  store.release();
  store.act({ type: 'choose', choice: 'paper' });
  expect(store.throwing).toEqual({});
  await vi.advanceTimersByTimeAsync(2_000 + UNFOLD_AT_MS);
  expect([store.view.turn, store.throwing]).toEqual([1, after]);
});

test('a first view that was refused is asked for again', async () => {
  window.roshambo.view = vi.fn(() => replyWith(ASKED)).mockResolvedValueOnce({ ok: false });
  vi.resetModules();
  ({ store } = await import('./view-store.svelte'));
  await store.connect(prepare);
  expect(store.view).toEqual(ASKED);
});

test('what was pushed while the page loaded is caught up with', async () => {
  const welcome = { revision: 2, turn: 2, screen: 'welcome', computer };
  window.roshambo.view = () => replyWith(welcome);
  await vi.advanceTimersByTimeAsync(100);
  expect(store.view).toEqual(welcome);
});

test('reduced motion has no throw', async () => {
  await receive({ ...ASKED, computer: { ...computer, motion: 'reduced' } });
  await receive(THROWN);
  expect(store.view).toEqual(THROWN);
});

test('a view that was overtaken is dropped', async () => {
  await receive({ ...THROWN, revision: 0 });
  expect([store.view, store.throwing]).toEqual([ASKED, undefined]);
});

test('keys wait until a screen has loaded', async () => {
  const lab = { revision: 2, turn: 2, screen: 'lab', computer };
  prepare = () => new Promise((loaded) => setTimeout(loaded, 100));
  void receive(lab);
  await vi.advanceTimersByTimeAsync(99);
  expect([store.view, store.waiting]).toEqual([ASKED, true]);
  await vi.advanceTimersByTimeAsync(1);
  expect([store.view, store.waiting]).toEqual([lab, false]);
});

test('keys wait for the last of two calls that change the screen', async () => {
  let answer;
  const slow = store.showReply(new Promise((resolve) => (answer = resolve)), { holdKeys: true });
  await receive({ ...ASKED, revision: 2 });
  expect(store.waiting).toBe(true);
  answer(replyWith({ ...ASKED, revision: 3 }));
  await slow;
  expect(store.waiting).toBe(false);
});
