<script lang="ts">
  import { number, t } from '../../ui/language.svelte';
  import type { Deck } from './deck.svelte';

  interface Props {
    deck: Deck;
  }

  const { deck }: Props = $props();
</script>

<!-- Left is back in every language, as it is on the keyboard and on a clicker. -->
<div class="row" dir="ltr">
  <button aria-label={t('slides.previous')} onclick={() => deck.step(-1)}>‹</button>
  <span>{number(deck.place + 1)}/{number(deck.slides.length)}</span>
  <button aria-label={t('slides.next')} onclick={() => deck.step(1)}>›</button>
</div>
