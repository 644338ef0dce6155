<script lang="ts">
  import { SHAPES } from '../../shared/domain';
  import { store } from '../app/view-store.svelte';
  import Hand from '../hands/Hand.svelte';
  import Felt from '../ui/Felt.svelte';
  import { t } from '../ui/language.svelte';
  import Logo from '../ui/Logo.svelte';
  import Picture from '../ui/Picture.svelte';
  import AnswerBox from './AnswerBox.svelte';
  import KnownPlayers from './KnownPlayers.svelte';
  import NamePicker from './NamePicker.svelte';
  import Remarks from './Remarks.svelte';

  const SAMPLES = ['fox.1', 'rocket.1', 'frog.1'] as const;

  const { question, said, computer } = $derived(store.view);

  let typed = $state('');
  let picking = $state(false);
</script>

{#if computer.classNames.length > 0}
  <h1><Logo /></h1>
  <NamePicker
    names={computer.classNames}
    {typed}
    listedOnly={computer.lesson?.listedOnly}
    onpick={store.answer}
  />
{:else}
  <Felt>
    <h1 class="large"><Logo /></h1>
    <div class="hands">
      {#each SHAPES as shape, index (shape)}
        <div data-tint={shape} style:rotate="{(index - 1) * 14}deg"><Hand {shape} /></div>
      {/each}
    </div>
    {#if computer.canChoosePicture}
      <button
        class="pictures"
        aria-haspopup="dialog"
        data-answers={computer.recentPlayers.length === 0 || undefined}
        onclick={() => (picking = true)}
      >
        <span>
          {#each SAMPLES as picture (picture)}<Picture {picture} />{/each}
        </span>
        {t('picture.choose')}
      </button>
    {/if}
  </Felt>
  <KnownPlayers recent={computer.recentPlayers} {typed} onpick={store.answer} />
{/if}
<div class="ask">
  <AnswerBox
    {question}
    bind:typed
    fieldLabel={t('field.name')}
    submitLabel={t('field.go')}
    onanswer={store.answer}
  />
</div>
<Remarks remarks={said} />
{#if picking}
  {#await import('../access') then { OwnPictureDialog }}
    <OwnPictureDialog onclose={() => (picking = false)} />
  {/await}
{/if}

<style>
  h1 {
    text-align: center;
  }
  .large {
    position: absolute;
    inset: 6cqh 0 auto;
    font-size: min(22cqh, 14cqw);
  }
  .hands {
    position: absolute;
    inset: auto 0 -4cqh;
    display: flex;
    gap: 4cqw;
    justify-content: center;
    direction: ltr;
  }
  .hands div {
    --skin: var(--tint);
    height: min(64cqh, 36cqw);
    aspect-ratio: 0.87;
    transform-origin: bottom;
  }
  [data-tint='rock'] {
    scale: 0.88;
  }
  .pictures {
    --picture: 1.8em;
    position: absolute;
    inset-block-end: var(--gap);
    inset-inline-end: var(--gap);
    max-width: calc(100% - 2 * var(--gap));
    padding: 0.2em 0.5em;
  }
  .pictures span {
    display: flex;
    flex: none;
    gap: 0.1em;
  }
  .ask {
    --ask-size: clamp(1.2rem, 2.9cqw, 1.9rem);
    padding-top: var(--gap);
  }
</style>
