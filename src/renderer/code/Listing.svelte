<script lang="ts">
  import type { Listing } from '../../shared/code';
  import { t } from '../ui/language.svelte';
  import Tokens from './Tokens.svelte';

  interface Props {
    listing: Listing;
    /** Lines count from 1. */
    lit?: number;
    ran?: readonly number[];
    holds?: boolean;
  }

  const { listing, lit, ran = [], holds }: Props = $props();

  /** Scrolls the listing alone: the page must stay where the player is. */
  function centre(line: HTMLElement): void {
    const box = line.closest('.listing');
    box?.scrollTo({ top: line.offsetTop - (box.clientHeight - line.offsetHeight) / 2 });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="listing" role="group" aria-label={t('code.program')} tabindex="0" dir="ltr">
  <ol lang="en">
    {#each listing as tokens, index (index)}
      {const current = $derived(index + 1 === lit)}
      <li
        class={{ ran: ran.includes(index + 1) }}
        aria-current={current ? 'step' : undefined}
        {@attach current && centre}
      >
        <Tokens {tokens} line={index + 1} />
        {#if current && holds !== undefined}
          <b class="tinted" data-tint={holds ? 'win' : 'loss'} aria-hidden="true">
            {holds ? '✓' : '✗'}
          </b>
        {/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .listing {
    position: relative;
    flex: 1 1 10rem;
    min-height: 10rem;
    overflow-y: auto;
    contain: size;
    border: var(--border);
    border-radius: var(--radius);
    background: #14122e;
    scrollbar-width: thin;
  }
  ol {
    margin: 0;
    padding: var(--gap-s) 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: start;
    border-left: 0.3rem solid transparent;
  }
  .ran {
    border-color: var(--win);
    background: #232050;
  }
  [aria-current] {
    border-color: var(--accent);
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    background: #37327a;
  }
  b {
    margin: 2px;
    padding-inline: 0.4em;
    border-radius: 1em;
    background: var(--tint);
    font-size: 0.75rem;
  }
</style>
