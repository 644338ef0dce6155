<script lang="ts">
  import type { MysteryEnding } from '../../shared/results';
  import { t } from '../ui/language.svelte';
  import RichText from '../ui/RichText.svelte';

  interface Props {
    ending: MysteryEnding;
  }

  const { ending }: Props = $props();

  const { answer } = $derived(ending);
  const guesses = $derived(Object.values(ending.guesses).reduce((sum, count) => sum + count));
</script>

<div aria-live="polite">
  {#if answer}
    <strong class="card tinted" data-tint="win"><RichText message={answer.rule} /></strong>
    {#if guesses > 0}
      <p>{t('room.slide.right', { right: ending.guesses[answer.kind], guesses })}</p>
    {/if}
  {:else}
    <span aria-hidden="true">?</span>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.7em;
    justify-items: center;
    text-align: center;
  }
  strong {
    padding: 0.5em;
    font-size: 2em;
    line-height: 1.1;
    animation: pop 400ms;
  }
  span {
    font-size: 7em;
    font-weight: 700;
    line-height: 1;
  }
</style>
