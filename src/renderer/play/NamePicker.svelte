<script lang="ts">
  import { fold } from '../../shared/folding';
  import { namesFitting } from '../../shared/names';
  import { arrowKeys, moveFocus } from '../input/focus';
  import Felt from '../ui/Felt.svelte';
  import { language, t } from '../ui/language.svelte';
  import PictureOf from '../ui/PictureOf.svelte';

  interface Props {
    names: readonly string[];
    /** Offered only if typed, as nobody plays against themselves. */
    taken?: string;
    typed: string;
    listedOnly?: boolean;
    onpick: (name: string, pupil?: string | null) => void;
  }

  const { names, taken, typed, listedOnly, onpick }: Props = $props();

  let list: HTMLElement;

  const sorted = $derived(names.toSorted(new Intl.Collator(language.translator.locale).compare));
  const empty = $derived(typed.trim() === '');
  const shown = $derived(
    empty ? sorted.filter((name) => name !== taken) : namesFitting(sorted, typed),
  );
  const lit = $derived(!empty && shown.length === 1);

  /** A visitor called Sam must not have to be Samantha. */
  const mayBeVisitor = $derived(
    !empty && shown.length > 0 && !shown.some((name) => fold(name) === fold(typed)),
  );

  function enterList(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLInputElement) || !/Arrow(Up|Down)/.test(event.key)) return;
    event.preventDefault();
    moveFocus(1, list, 'button');
  }
</script>

<svelte:window onkeydown={enterList} />

<Felt>
  <div role="group" aria-label={t('names.list')} data-answers bind:this={list} {@attach arrowKeys}>
    {#each shown as name, index (index)}
      <button class={{ primary: lit }} data-lit={lit || undefined} onclick={() => onpick(name)}>
        <PictureOf {name} /><bdi>{name}</bdi>
      </button>
    {:else}
      <p class="card">{t(listedOnly ? 'room.notListed' : 'names.none')}</p>
    {/each}
    {#if mayBeVisitor && !listedOnly}
      <button class="visitor" onclick={() => onpick(typed, null)}>
        {t('players.asTyped', { name: typed.trim() })}
      </button>
    {/if}
  </div>
</Felt>

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    place-content: safe center;
    padding: var(--gap);
    overflow-y: auto;
    font-size: 1.15rem;
    scroll-padding: var(--gap);
  }
  button {
    --name-picture: 2em;
    justify-content: start;
    gap: 0.1em;
    padding-inline-start: 0.3em;
    min-width: min(7rem, 100%);
  }
  .visitor {
    align-self: center;
    padding-inline-start: 0.85em;
    border-style: dashed;
    font-size: 0.85em;
  }
  [data-lit] {
    font-size: 1.6em;
  }
</style>
