<script lang="ts">
  import { onMount } from 'svelte';
  import { type BugId, BUGS } from '../../../shared/bug-hunt';
  import { arrowKeysByLayout } from '../../input/focus';
  import { announce } from '../../ui/announcer.svelte';
  import Confetti from '../../ui/Confetti.svelte';
  import { t } from '../../ui/language.svelte';
  import BugPicture from './BugPicture.svelte';

  interface Props {
    caught: readonly BugId[];
    onpick: (bug: BugId) => void;
  }

  const { caught, onpick }: Props = $props();

  const next = $derived(BUGS.find((bug) => !caught.includes(bug)));
  const standing = $derived.by(() => {
    if (!next) return t('hunt.allCaught');
    if (caught.length === 0) return t('hunt.invite');
    return t('hunt.count', { caught: caught.length, bugs: BUGS.length });
  });

  onMount(() => announce(standing));
</script>

<div class="row">
  <h1>{t('menu.places.code')}</h1>
  <p>{standing}</p>
</div>
<!-- As an application, so that a screen reader leaves the arrow keys to it. -->
<div class="bugs" role="application" aria-label={t('menu.places.code')} {@attach arrowKeysByLayout}>
  {#each BUGS as bug, index (bug)}
    {const isCaught = $derived(caught.includes(bug))}
    <button data-home={bug === (next ?? BUGS[0]) || undefined} onclick={() => onpick(bug)}>
      <BugPicture {bug} caught={isCaught} />
      <strong>{t('hunt.title', { number: index + 1, name: t(`hunt.bugs.${bug}.name`) })}</strong>
      {#if isCaught}
        <span><b class="tinted" data-tint="win">{t('hunt.isCaught')}</b></span>
      {:else}
        <span>{t(`hunt.bugs.${bug}.report`)}</span>
      {/if}
    </button>
  {/each}
  {#if !next}<Confetti />{/if}
</div>

<style>
  p {
    flex: 1 1 16rem;
    font-size: 1.1rem;
  }
  .bugs {
    --bug: min(9rem, 19vh);
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(max(28%, min(12rem, 100%)), 1fr));
    gap: var(--gap);
    padding: var(--gap);
    overflow: clip;
    border: var(--border);
    border-radius: calc(2 * var(--radius));
    background: var(--felt);
  }
  button {
    flex-direction: column;
    gap: 0.2rem;
  }
  button:focus {
    background: var(--accent);
    color: var(--ink);
  }
  strong {
    font-size: 1.3rem;
  }
  span {
    min-height: 2lh;
    align-content: center;
    font-weight: 450;
  }
  b {
    padding: 0.2em 0.8em;
    border: var(--border);
    border-radius: 1em;
  }
</style>
