<script lang="ts" module>
  // The screen is drawn anew when the idle clock locks the area behind it, and must not move on.
  let place = $state(0);
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import type { Reply } from '../../shared/contract';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import { store } from '../app/view-store.svelte';
  import { ARROW_STEPS, focusHome, rescueFocus } from '../input/focus';
  import { isChord } from '../input/keys';
  import { number, t, text } from '../ui/language.svelte';
  import PinDialog from '../ui/PinDialog.svelte';
  import Headline from './Headline.svelte';
  import Slide, { titleOf } from './Slide.svelte';
  import { doubtsAbout } from './wording';

  /** A presenter's clicker sends the page keys. */
  const STEPS: typeof ARROW_STEPS = { ...ARROW_STEPS, PageUp: -1, PageDown: 1 };

  const { projector, kiosk, locked } = $derived(store.view.computer);
  const names = $derived(projector?.names ?? false);
  const live = new Live('projected');
  const results = $derived(live.value);
  const slides = $derived(results?.slides ?? []);
  let asksPin = $state(false);
  let filled = $state(false);
  // A new lesson may have fewer slides.
  const shown = $derived(place < slides.length ? place : 0);
  const slide = $derived(slides[shown]);
  const isUnrevealed = $derived(
    slide === 'reveal' && !!results?.summary.rounds && !results.ending?.answer,
  );

  function step(by: number): void {
    if (slides.length > 0) place = (shown + by + slides.length) % slides.length;
    void tick().then(rescueFocus);
  }

  const reveal = (pin: string): Promise<Reply<undefined>> => command('revealOnProjector', { pin });

  function onreveal(): void {
    // The button goes with the secret.
    focusHome();
    if (locked) asksPin = true;
    else void reveal('');
  }

  function toggleNames(): void {
    if (projector) void command('project', { query: { ...projector, names: !names } });
  }

  async function close(): Promise<void> {
    await command('closeProjector');
    place = 0;
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (isChord(event)) return;
    // The press that would leave the question behind gives the answer, so a clicker is enough.
    if (by === 1 && isUnrevealed) onreveal();
    else if (by) step(by);
    else if (event.key === 'Escape') void close();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="projector">
  <h1 tabindex="-1" aria-live="polite" data-home>
    {slide ? titleOf(slide, results) : t('room.slides')}
  </h1>
  <p role="status">
    {#if results}<Headline {results} /><small>{doubtsAbout(results)}</small>{/if}
    {#if live.problem}<span class="problem">{text(live.problem)}</span>{/if}
  </p>
  <div class="card">
    {#if results && slide}<Slide {slide} {results} {onreveal} />{/if}
  </div>
  <div class="row controls">
    <!-- Left is back in every language, as it is on the keyboard and on a clicker. -->
    <div class="row" dir="ltr">
      <button aria-label={t('projector.previous')} onclick={() => step(-1)}>‹</button>
      <span>{number(shown + 1)}/{number(slides.length)}</span>
      <button aria-label={t('projector.next')} onclick={() => step(1)}>›</button>
    </div>
    {#if !locked}
      <label class="option">
        <input type="checkbox" checked={names} onchange={toggleNames} />{t('projector.names')}
      </label>
    {/if}
    {#if !kiosk}
      <label class="option">
        <input
          type="checkbox"
          bind:checked={filled}
          onchange={() => command('fillScreen', { on: filled })}
        />{t('projector.fullScreen')}
      </label>
    {/if}
    <button onclick={close}>{t('close')}</button>
  </div>
</div>
{#if asksPin}
  <PinDialog
    title={t('teacher.lessons.reveal')}
    label={t('pin.ask')}
    check={reveal}
    onclose={() => (asksPin = false)}
  />
{/if}

<style>
  /* Sized by the window alone, so that it fits whatever size the text is set to. */
  .projector {
    --gap: 0.5em;
    position: fixed;
    inset: 0;
    z-index: 1;
    display: grid;
    grid-template-rows: auto auto minmax(0, 1fr) auto;
    gap: 0.4em;
    padding: 0.6em 1em;
    background: var(--table);
    font-size: min(2.4vw, 3.2vh);
  }
  h1 {
    outline: 0;
    font-size: 1.8em;
  }
  p {
    font-weight: 600;
  }
  small {
    display: block;
  }
  .projector :global(small) {
    font-size: 0.8em;
  }
  .card {
    container-type: size;
  }
  .controls {
    font-size: 0.75em;
  }
  .controls > :first-child {
    margin-inline-end: auto;
  }
</style>
