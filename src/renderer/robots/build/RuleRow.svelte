<script lang="ts">
  import type { Look, Rule } from '../../../shared/robots';
  import { number, t } from '../../ui/language.svelte';
  import { dragToReorder } from './drag';
  import Glyph from '../Glyph.svelte';
  import IfLabel from '../IfLabel.svelte';
  import { type Part, partsOf } from '../parts';
  import PlayLabel from '../PlayLabel.svelte';

  interface Props {
    rule: Rule;
    look: Look;
    place: number;
    count: number;
    unreachable: boolean;
    /** With no part, one is to be added. */
    onif: (part?: Part) => void;
    onplay: () => void;
    onmove: (to: number) => void;
    ondelete: () => void;
  }

  const { rule, look, place, count, unreachable, onif, onplay, onmove, ondelete }: Props = $props();

  const parts = $derived(partsOf(rule.if));
</script>

<li>
  <div
    class={['card', { unreachable }]}
    role="group"
    aria-label={t('rule.number', { number: place + 1 })}
  >
    <span class="grip" aria-hidden="true" {@attach dragToReorder(onmove)}>
      {number(place + 1)}<Glyph name="grip" />
    </span>
    <div class="sentence">
      <div class="if">
        <div>
          {#each parts as part, index (index)}
            <button class="chip" onclick={() => onif(part)}><IfLabel {part} {look} /></button>
          {:else}
            <button class="chip" onclick={() => onif()}><IfLabel {look} late={place > 0} /></button>
          {/each}
        </div>
        {#if parts.length > 0}
          <button
            class="quiet and"
            aria-label={t('rule.and')}
            title={t('rule.and')}
            onclick={() => onif()}
          >
            <Glyph name="plus" />
          </button>
        {/if}
      </div>
      <div class="play">
        <Glyph name="then" />
        <button class="chip" onclick={onplay}><PlayLabel play={rule.play} {look} /></button>
      </div>
      {#if unreachable}<p class="problem" role="status">{t('rule.unreachable')}</p>{/if}
    </div>
    <div class="tools">
      <button
        class="quiet"
        data-move="up"
        aria-label={t('rule.up')}
        aria-disabled={place === 0}
        onclick={() => onmove(place - 1)}
      >
        <Glyph name="up" />
      </button>
      <button
        class="quiet"
        data-move="down"
        aria-label={t('rule.down')}
        aria-disabled={place === count - 1}
        onclick={() => onmove(place + 1)}
      >
        <Glyph name="down" />
      </button>
      <button class="quiet" aria-label={t('rule.delete')} onclick={ondelete}>
        <Glyph name="cross" />
      </button>
    </div>
  </div>
</li>

<style>
  li {
    position: relative;
    padding-bottom: var(--gap-s);
  }
  .card,
  .sentence,
  .if,
  .play,
  .tools {
    display: flex;
    align-items: center;
  }
  .card {
    flex-wrap: wrap;
    justify-content: end;
    padding: 0.3rem 0.2rem 0.45rem 0;
    font-size: 0.9rem;
  }
  .unreachable {
    border-style: dashed;
    border-color: var(--alarm);
  }
  .grip {
    display: grid;
    place-content: center;
    place-items: center;
    align-self: stretch;
    width: var(--target);
    font-weight: 700;
    line-height: 1;
    cursor: grab;
    touch-action: none;
  }
  .sentence {
    flex: 1 1 11rem;
    flex-wrap: wrap;
    row-gap: var(--gap-s);
  }
  .if,
  .play {
    flex: 1 1 11.5rem;
  }
  .play {
    flex-basis: 14rem;
    gap: 0.2rem;
  }
  .if > div {
    display: grid;
    flex: 1;
    gap: var(--gap-s);
  }
  .chip {
    flex: 1;
    justify-content: start;
    padding: 0.15em 0.45em;
    border-color: var(--ink);
    background: color-mix(in srgb, var(--paint) 40%, white);
    color: var(--ink);
    text-align: start;
  }
  .play .chip {
    background: var(--paint);
  }
  .quiet {
    flex: none;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }
  .and {
    --glyph: 1.5em;
    color: var(--soft-text);
  }
  .and :global(svg) {
    padding: 0.2em;
    border: 0.1rem dashed;
    border-radius: 50%;
  }
  [aria-disabled='true'] {
    opacity: 0.3;
  }
  p {
    width: 100%;
  }
</style>
