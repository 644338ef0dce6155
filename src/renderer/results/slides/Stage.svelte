<!-- One slide that fills its window, above a row of controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { QUIZ_SLIDES } from '../../../shared/results';
  import { text } from '../../ui/language.svelte';
  import Headline from '../Headline.svelte';
  import Slide from '../Slide.svelte';
  import { doubtsAbout } from '../wording';
  import type { Deck } from './deck.svelte';

  interface Props {
    deck: Deck;
    children: Snippet;
  }

  const { deck, children }: Props = $props();

  const { results, slide } = $derived(deck);
  const isAboutRounds = $derived(!['league', ...QUIZ_SLIDES].includes(slide ?? ''));
  const { problem } = $derived(deck.projected);
</script>

<div class="stage">
  <h1 tabindex="-1" aria-live="polite" data-home>{deck.title}</h1>
  <p role="status">
    {#if results && !isAboutRounds}<bdi>{text(results.title)}</bdi>
    {:else if results}<Headline {results} /><small>{doubtsAbout(results)}</small>{/if}
    {#if problem}<span class="problem">{text(problem)}</span>{/if}
  </p>
  <div class="card">
    {#if results && slide}<Slide {slide} {results} />{/if}
  </div>
  <div class="controls">{@render children()}</div>
</div>

<style>
  /* Sized by the window alone, so that it fits whatever size the text is set to. */
  .stage {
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
  .stage :global(small) {
    font-size: 0.8em;
  }
  .card {
    container-type: size;
  }
  .controls {
    font-size: 0.68em;
  }
</style>
