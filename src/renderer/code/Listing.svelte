<script lang="ts">
  import type { CodeStep, Listing } from '../../shared/code';
  import { t } from '../ui/language.svelte';
  import CodeBox, { centre } from './CodeBox.svelte';
  import Tokens from './Tokens.svelte';

  interface Props {
    listing: Listing;
    /** Lines count from 1. */
    lit?: readonly number[];
    /** The lines that have run, in order. */
    ran?: readonly Pick<CodeStep, 'line' | 'holds'>[];
  }

  const { listing, lit = [], ran = [] }: Props = $props();
</script>

<CodeBox role="group" aria-label={t('code.program')}>
  <ol lang="en">
    {#each listing as tokens, index (index)}
      {const line = index + 1}
      {const step = $derived(ran.findLast((step) => step.line === line))}
      <li
        class={{ ran: step, empty: tokens.length === 0 }}
        aria-current={lit.includes(line) ? 'step' : undefined}
        {@attach line === lit[0] && centre}
      >
        <Tokens {tokens} {line} />
        {#if step?.holds !== undefined}
          <b class="tinted" data-tint={step.holds ? 'win' : 'loss'} aria-hidden="true">
            {step.holds ? '✓' : '✗'}
          </b>
        {/if}
      </li>
    {/each}
  </ol>
</CodeBox>

<style>
  li {
    display: flex;
    align-items: start;
    border-left: 0.3rem solid transparent;
  }
  .empty {
    height: 0.5rem;
    visibility: hidden;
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
    margin: 2px 4px;
    padding-inline: 0.4em;
    border-radius: 1em;
    font-size: 0.7rem;
  }
</style>
