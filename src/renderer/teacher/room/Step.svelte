<script lang="ts">
  import type { Snippet } from 'svelte';
  import { number, t } from '../../ui/language.svelte';

  interface Props {
    place: number;
    words: string;
    done?: boolean;
    children?: Snippet;
  }

  const { place, words, done = false, children }: Props = $props();
</script>

<li>
  <span class="badge tinted" data-tint={done ? 'win' : 'draw'} aria-hidden="true">
    {done ? '✓' : number(place)}
  </span>
  <div class="stack">
    <p>
      {#if done}<span class="spoken">{t('setUp.done')}</span>{/if}
      {words}
    </p>
    {@render children?.()}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--gap);
    align-items: start;
  }
  .badge {
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    font-weight: 700;
  }
  .stack {
    gap: var(--gap-s);
  }
</style>
