<script lang="ts">
  import { onMount } from 'svelte';
  import type { BugId, FixId, OpenBug } from '../../../shared/bug-hunt';
  import { arrowKeys, focusHome } from '../../input/focus';
  import { t } from '../../ui/language.svelte';
  import Tokens from '../Tokens.svelte';

  interface Props {
    bug: BugId;
    fixes: OpenBug['fixes'];
    onchoose: (fix: FixId) => void;
    onclose: () => void;
  }

  const { bug, fixes, onchoose, onclose }: Props = $props();

  const untried = $derived(fixes.find(({ failed }) => !failed));

  /** Esc goes back to the evidence, and not out of the hunt. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onclose();
  }

  onMount(focusHome);
</script>

<svelte:window {onkeydown} />

<!-- As an application, so that a screen reader leaves the arrow keys to it. -->
<div class="card stack" role="application" aria-labelledby="which-fix" {@attach arrowKeys}>
  <h2 id="which-fix">{t('hunt.whichFix')}</h2>
  {#each fixes as { id, listing, failed } (id)}
    <button class="fix" data-home={id === untried?.id || undefined} onclick={() => onchoose(id)}>
      {t(`hunt.bugs.${bug}.fixes`, { fix: id })}
      <span class="lines" dir="ltr" lang="en">
        {#each listing as tokens, index (index)}<span><Tokens {tokens} /></span>{/each}
      </span>
      {#if failed}<small>{t('hunt.failedFix')}</small>{/if}
    </button>
  {/each}
  <button class="back" onclick={onclose}>{t('hunt.test')}</button>
</div>

<style>
  div {
    flex: 1;
  }
  .fix {
    flex-wrap: wrap;
    gap: 0.2rem;
    padding: 0.3rem;
  }
  .fix:focus {
    color: var(--ink);
    --soft-text: var(--ink);
    background: var(--accent);
    color: var(--ink);
  }
  .lines {
    display: grid;
    flex: 100%;
    align-content: center;
    min-height: 2.6rem;
    padding: var(--gap-s);
    container-type: inline-size;
    border-radius: calc(var(--radius) - 0.3rem);
    background: var(--code);
  }
  .lines span {
    display: flex;
  }
  .back {
    margin-top: auto;
  }
</style>
