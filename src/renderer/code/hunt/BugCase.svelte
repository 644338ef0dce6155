<script lang="ts">
  import { tick } from 'svelte';
  import {
    type BugId,
    BUGS,
    type FixId,
    type HuntMove,
    type OpenBug,
  } from '../../../shared/bug-hunt';
  import { focusHome } from '../../input/focus';
  import Confetti from '../../ui/Confetti.svelte';
  import { t } from '../../ui/language.svelte';
  import Listing from '../Listing.svelte';
  import BugPicture from './BugPicture.svelte';
  import FixChooser from './FixChooser.svelte';
  import LinePicker from './LinePicker.svelte';
  import TestBench from './TestBench.svelte';
  import { guidanceFor } from './words';

  interface Props {
    bug: OpenBug;
    caught: readonly BugId[];
    onmove: (move: HuntMove) => Promise<void>;
    onsave: () => void;
  }

  const { bug, caught, onmove, onsave }: Props = $props();

  const { id, stage, listing } = $derived(bug);
  const [happened, advice] = $derived(guidanceFor(bug));
  const place = $derived(BUGS.indexOf(id));
  const next = $derived(
    [...BUGS.slice(place), ...BUGS].find((other) => other !== id && !caught.includes(other)),
  );
  const tint = $derived(({ caught: 'win', failed: 'loss' } as Record<string, string>)[stage]);
  // Finding the line opens the fixes by itself.
  let choosing = $derived(stage === 'choose');

  function stopChoosing(): void {
    choosing = false;
    void tick().then(focusHome);
  }

  async function fixWith(fix: FixId): Promise<void> {
    await onmove({ type: 'fix', fix });
    stopChoosing();
  }
</script>

<div class={['card row guide', { tinted: tint }]} data-tint={tint}>
  <BugPicture bug={id} caught={stage === 'caught'} />
  <div>
    <h1>{t('hunt.title', { number: place + 1, name: t(`hunt.bugs.${id}.name`) })}</h1>
    <p><strong>{happened}</strong></p>
    <p>{advice}</p>
  </div>
</div>

{#snippet save()}<button class="save" data-no-scan onclick={onsave}>
    {t('code.save')}
  </button>{/snippet}

<!-- Each half is replaced as one piece, for the reason that ui/Page.svelte gives. -->
<div class="desk">
  <div class={['stack test', { choosing }]}>
    {#if choosing}
      <FixChooser bug={id} fixes={bug.fixes} onchoose={fixWith} onclose={stopChoosing} />
    {:else}
      <TestBench {bug} {onmove} />
    {/if}
  </div>

  {#if stage === 'find'}
    <section class="stack program" aria-label={t('code.program')}>
      <LinePicker
        {listing}
        cleared={bug.cleared}
        suspects={bug.suspects}
        onpoint={(line) => onmove({ type: 'point', line })}
      >
        {@render save()}
      </LinePicker>
    </section>
  {:else}
    <section class="stack program" aria-label={t('code.program')}>
      <Listing {listing} lit={bug.found} />
      <div class="row">
        {#if stage === 'caught'}
          <button
            class="primary"
            data-home
            onclick={() => onmove(next ? { type: 'open', bug: next } : { type: 'close' })}
          >
            {t(next ? 'hunt.next' : 'hunt.all')}
          </button>
        {:else}
          <button
            class={{ primary: stage !== 'test' && !choosing }}
            data-home={stage !== 'test' || undefined}
            aria-expanded={choosing}
            onclick={() => (choosing = !choosing)}
          >
            {t(stage === 'choose' ? 'hunt.chooseFix' : 'hunt.otherFix')}
          </button>
        {/if}
        {@render save()}
      </div>
    </section>
  {/if}
  {#if stage === 'caught'}<div class="party"><Confetti /></div>{/if}
</div>

<style>
  .guide {
    --bug: calc(4.6 * var(--unit));
    padding: 0.2rem var(--gap);
  }
  .guide div {
    flex: 1 1 12rem;
  }
  h1 {
    font-size: 1.25rem;
  }
  .desk {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .test {
    flex: 1 1 21rem;
  }
  .program {
    flex: 1 1 24rem;
    gap: var(--gap-s);
    min-height: 20rem;
  }
  .program > :global(.row) {
    gap: var(--gap-s);
  }
  .program > :global(.row > :first-child) {
    flex: 1 1 auto;
  }
  .save {
    font-size: 0.85rem;
  }
  .party {
    position: fixed;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }

  /* In one column, as with large text, the program is not left below the fold. */
  @container window (width < 47rem) {
    .guide {
      font-size: 0.85rem;
    }
    h1 {
      font-size: 1rem;
    }
    .test:not(.choosing) {
      display: contents;
    }
    .test:not(.choosing) + .program {
      order: -1;
      flex-basis: 100%;
      min-height: min(20rem, 60vh);
    }
  }

  /* With large text the page scrolls, and the answer to a guess must stay in view. */
  @media (height >= 600px) {
    .guide {
      position: sticky;
      z-index: 1;
      top: 0;
    }
    .desk :global(:is(button, [tabindex])) {
      scroll-margin-top: 7rem;
    }
  }
</style>
