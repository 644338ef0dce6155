import { tick } from 'svelte';
import { command } from '../../app/calls';
import { Live } from '../../app/live.svelte';
import { ARROW_STEPS, rescueFocus } from '../../input/focus';
import { t } from '../../ui/language.svelte';
import { titleOf } from '../Slide.svelte';

/** A presenter's clicker sends the page keys. */
export const CLICKER_STEPS: typeof ARROW_STEPS = { PageUp: -1, PageDown: 1 };
export const ALL_STEPS: typeof ARROW_STEPS = { ...ARROW_STEPS, ...CLICKER_STEPS };

/** The slides as a window sees them. The main process knows which is shown, so two windows agree. */
export class Deck {
  readonly show = new Live('slideShow');
  readonly projected = new Live('projected');

  /** Holds until the main process has answered, so that a second quick press builds on the first. */
  #turnedTo = $state.raw<{ slide: string }>();
  readonly results = $derived(this.projected.value);
  readonly slides = $derived(this.results?.slides ?? []);
  readonly place = $derived.by(() => {
    const wanted = this.#turnedTo?.slide ?? this.show.value?.slide;
    return Math.max(
      0,
      this.slides.findIndex((id) => id === wanted),
    );
  });
  readonly slide = $derived(this.slides[this.place]);
  readonly title = $derived(this.slide ? titleOf(this.slide, this.results) : t('slides.title'));
  readonly isUnrevealed = $derived(
    this.slide === 'reveal' && !!this.results?.summary.rounds && !this.results.ending?.answer,
  );

  async step(by: number): Promise<void> {
    const slide = this.slides.at((this.place + by) % this.slides.length);
    if (!slide) return;
    const turnedTo = { slide };
    this.#turnedTo = turnedTo;
    void tick().then(rescueFocus);
    await command('turnToSlide', turnedTo);
    await this.show.refresh();
    if (this.#turnedTo === turnedTo) this.#turnedTo = undefined;
  }
}
