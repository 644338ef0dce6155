import { flushSync } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';
import type { Reply, ViewJson } from '../../shared/contract';
import type { Action } from '../../shared/contract/play';
import { type AnyHands, LIMITS } from '../../shared/domain';
import { loadTranslator } from '../../shared/i18n';
import type { View } from '../../shared/view';
import { celebrates, moodOf } from '../hands/mood';
import { play, type Sound } from '../hands/sound';
import { BEAT_MS, revealAt, unfoldAt } from '../hands/timing';
import { language } from '../ui/language.svelte';
import { bridge } from './bridge';

const systemPrefersStill = new MediaQuery('prefers-reduced-motion: reduce');

/**
 * Puts the main process's views on the screen. A view with a new round is held back while the
 * hands throw, so that nothing gives the result away.
 */
class ViewStore {
  /** Set by `connect`, before anything is drawn. */
  view = $state.raw() as View;
  /** The throw in progress. Its hands are missing until the fingers unfold. */
  throwing = $state.raw<{ hands?: AnyHands }>();
  /** True while the screen is about to change, when a key would land in the wrong place. */
  waiting = true;
  onRelease = (): void => {};

  /** A click can make a second call before the first has its reply. */
  #holdingCalls = 0;
  #latest?: View;
  #prepare?: (view: View) => Promise<void>;
  #timers: number[] = [];

  get still(): boolean {
    const { motion } = this.view.computer;
    return motion === 'system' ? systemPrefersStill.current : motion === 'reduced';
  }

  get beatMs(): number {
    const { screen, game } = this.view;
    if (this.#followsChant) return BEAT_MS.shoot;
    return screen === 'game' && game?.id === 'match' ? BEAT_MS.quick : BEAT_MS.sayAlong;
  }

  get ignoresPicks(): boolean {
    return this.throwing !== undefined && this.view.game?.match?.friend !== undefined;
  }

  /** Two friends have had their chant by the time that their round is played. */
  get #followsChant(): boolean {
    return this.view.game?.match?.friend !== undefined && this.view.computer.switches === 'off';
  }

  /** `prepare` loads what a view needs. The view is shown only after that. */
  async connect(prepare: (view: View) => Promise<void>): Promise<void> {
    this.#prepare = prepare;
    bridge.onView((view) => void this.#receive(view));
    await this.showReply(bridge.view());
    // The gate refuses a call that comes before it has heard of the page's address.
    if (!this.view) await this.showReply(bridge.view());
    // What was pushed while the page loaded went unheard.
    requestAnimationFrame(() => setTimeout(() => void this.showReply(bridge.view())));
  }

  release(): void {
    flushSync();
    this.waiting = false;
    this.onRelease();
  }

  act = (action: Action): void => {
    if (this.waiting) return;
    this.endThrow();
    const reply = bridge.act({ turn: this.view.turn, action });
    // Fists give nothing away, so they need not wait for the round to reach the disk.
    const throws = action.type === 'choose' && this.view.question?.shortcuts === 'digits';
    if (throws && !this.still) this.throwing = {};
    void this.showReply(reply, { holdKeys: true });
  };

  answer = (text: string, pupil?: string | null): void =>
    this.act({ type: 'answer', text: text.slice(0, LIMITS.sent), pupil });

  /** Shows the view that a command replies with. Screens call `command`, which calls this. */
  async showReply<Value>(
    call: Promise<Reply<Value>>,
    { holdKeys = false } = {},
  ): Promise<Reply<Value>> {
    if (holdKeys) {
      this.waiting = true;
      this.#holdingCalls += 1;
    }
    try {
      const reply = await call;
      if (reply.view) await this.#receive(reply.view);
      return reply;
    } finally {
      if (holdKeys && (this.#holdingCalls -= 1) === 0) this.release();
    }
  }

  /** Shows the result now. Says whether there was a throw to end. */
  endThrow = (): boolean => {
    if (!this.throwing || !this.#latest) return false;
    this.#show(this.#latest);
    flushSync();
    return true;
  };

  async #receive(json: ViewJson): Promise<void> {
    const next: View = JSON.parse(json);
    const code = next.computer.language;
    const { translator: shown } = language;
    const translator = code === shown.locale ? shown : await loadTranslator(code);
    await this.#prepare?.(next);
    const previous = this.#latest;
    if (previous && previous.revision > next.revision) return;
    this.#latest = next;
    language.translator = translator;

    if (this.#timers.length > 0 && next.turn === previous?.turn) return;
    const isThrow = previous && next.turn !== previous.turn && next.threw;
    if (isThrow && this.#followsChant) this.#shoot(next);
    else if (isThrow && !this.still) this.#startThrow(next);
    else this.#show(next);
  }

  /** The last beat also takes up a change of mind that came too late, with motion or without. */
  #shoot({ game }: View): void {
    this.throwing = { hands: game?.round?.hands };
    this.#timers = [window.setTimeout(() => this.endThrow(), this.beatMs)];
  }

  #startThrow({ game }: View): void {
    // Lucky hands throws as it opens, before it has asked anything.
    if (!this.view.game && game) {
      const opening = { screen: 'game', game: { id: game.id }, question: undefined } as const;
      this.view = { ...this.view, ...opening, said: [] };
    }
    this.throwing = {};
    const { beatMs } = this;
    this.#timers = [
      ...[0.7, 1.7, 2.7].map((beat) => window.setTimeout(() => this.#play('beat'), beat * beatMs)),
      window.setTimeout(() => (this.throwing = { hands: game?.round?.hands }), unfoldAt(beatMs)),
      window.setTimeout(() => this.endThrow(), revealAt(beatMs)),
    ];
  }

  #show(next: View): void {
    const revealed = this.view && next.turn !== this.view.turn && next.threw && next.game;
    const hadCards = this.view?.game?.match?.ladder?.cards !== undefined;
    this.#timers.splice(0).forEach(clearTimeout);
    this.throwing = undefined;
    this.view = next;
    if (revealed && revealed.round) {
      const { match, round } = revealed;
      this.#play(celebrates(match) ? 'fanfare' : moodOf(round.outcome, match));
    } else if (hadCards && celebrates(next.game?.match)) this.#play('fanfare');
  }

  #play(sound: Sound): void {
    // After the frame: the first sound has to open the audio device.
    if (this.view.computer.sound) requestAnimationFrame(() => setTimeout(() => play(sound)));
  }
}

export const store = new ViewStore();
