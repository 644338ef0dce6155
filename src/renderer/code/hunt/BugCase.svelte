<script lang="ts">
  import {
    type BugId,
    BUGS,
    type HuntMove,
    type OpenBug,
    TEST_ANSWERS,
    TEST_ROUNDS,
  } from '../../../shared/bug-hunt';
  import Confetti from '../../ui/Confetti.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../ui/language.svelte';
  import AnswerButtons from '../AnswerButtons.svelte';
  import Listing from '../Listing.svelte';
  import BugPicture from './BugPicture.svelte';
  import CaseGrid from './CaseGrid.svelte';
  import FixDialog from './FixDialog.svelte';
  import LinePicker from './LinePicker.svelte';
  import PickBars from './PickBars.svelte';
  import { guidanceFor } from './words';

  interface Props {
    bug: OpenBug;
    caught: readonly BugId[];
    onmove: (move: HuntMove) => void;
    onsave: () => void;
  }

  const { bug, caught, onmove, onsave }: Props = $props();

  const { id, stage, listing, cases } = $derived(bug);
  const [happened, advice] = $derived(guidanceFor(bug));
  const place = $derived(BUGS.indexOf(id));
  const next = $derived(
    [...BUGS.slice(place), ...BUGS].find((other) => other !== id && !caught.includes(other)),
  );
  const needsRun = $derived(stage === 'test' || (stage === 'find' && cases.length === 0));
  const tint = $derived(({ caught: 'win', failed: 'loss' } as Record<string, string>)[stage]);
  // Finding the line opens the fixes by itself.
  let choosing = $derived(stage === 'choose');
</script>

<div class={['card row guide', { tinted: tint }]} data-tint={tint}>
  <BugPicture bug={id} caught={stage === 'caught'} />
  <div>
    <h1>{t('hunt.title', { number: place + 1, name: t(`hunt.bugs.${id}.name`) })}</h1>
    <p><strong>{happened}</strong></p>
    <p>{advice}</p>
  </div>
</div>

<div class="desk">
  <section class="stack test" aria-label={t('hunt.test')}>
    <AnswerButtons
      answers={TEST_ANSWERS}
      label={t('hunt.test')}
      onanswer={(answer) => onmove({ type: 'play', answer })}
    />
    <pre role="group" aria-label={t('hunt.output')} dir="ltr"><samp lang="en"
        >{bug.last?.output.join('\n') ?? 'Your choice: '}</samp
      ></pre>
    <button
      class={{ primary: needsRun }}
      data-home={stage === 'find' || stage === 'test' || undefined}
      onclick={() => onmove({ type: 'run' })}
    >
      <Icon name="play" />{t('hunt.run', { rounds: TEST_ROUNDS })}
    </button>
    <div class="card stack evidence">
      <CaseGrid {cases} last={bug.last} marksWrong={stage !== 'find' || bug.cleared.length > 0} />
      <PickBars {cases} />
    </div>
  </section>

  <section class="stack program" aria-label={t('code.program')}>
    {#snippet save()}<button class="save" onclick={onsave}>{t('code.save')}</button>{/snippet}
    {#if stage === 'find'}
      <LinePicker
        {listing}
        cleared={bug.cleared}
        onpoint={(line) => onmove({ type: 'point', line })}
      >
        {@render save()}
      </LinePicker>
    {:else}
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
            class={{ primary: !needsRun }}
            data-home={!needsRun || undefined}
            onclick={() => (choosing = true)}
          >
            {t(stage === 'choose' ? 'hunt.chooseFix' : 'hunt.otherFix')}
          </button>
        {/if}
        {@render save()}
      </div>
    {/if}
  </section>
  {#if stage === 'caught'}<div class="party"><Confetti /></div>{/if}
</div>

{#if choosing}
  <FixDialog
    {bug}
    onchoose={(fix) => {
      choosing = false;
      onmove({ type: 'fix', fix });
    }}
    onclose={() => (choosing = false)}
  />
{/if}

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
  section,
  .evidence {
    gap: var(--gap-s);
  }
  .test {
    flex: 1 1 21rem;
  }
  .program {
    flex: 1 1 24rem;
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
  pre {
    min-height: calc(4lh + 0.5rem);
    padding: 0.25rem var(--gap);
    border-radius: var(--radius);
    background: var(--code);
    color: var(--code-text);
    font: 0.73rem / 1.3 var(--code-font);
    white-space: pre-wrap;
  }
  samp {
    font: inherit;
  }
  .evidence {
    flex: 1;
    padding: var(--gap-s);
  }
  .party {
    position: fixed;
    inset: 0;
    overflow: clip;
    pointer-events: none;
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
