<script lang="ts">
  import type { RuleSetId } from '../../shared/domain';
  import { whyBeats } from '../../shared/phrases';
  import { ruleSet, winsIn } from '../../shared/rule-sets';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { t, text } from '../ui/language.svelte';

  interface Props {
    rules?: RuleSetId;
    /** Chains of pictures, each beating the next. */
    compact?: boolean;
  }

  const { rules, compact = false }: Props = $props();

  const { circles } = $derived(ruleSet(rules));
</script>

<ul
  class={['card', { compact }]}
  style:--chains={circles.length}
  style:--links={circles[0]?.length}
  aria-label={t('rules')}
>
  {#each circles as circle (circle)}
    {#each winsIn(circle) as [winner, loser], place (winner)}
      {const why = $derived(text(whyBeats(winner, loser)))}
      <li title={compact ? why : undefined}>
        <ShapeIcon shape={winner} />
        <span class={{ spoken: compact }}>{why}</span>
        {#if compact}<svg viewBox="0 0 10 10" aria-hidden="true">
            <path d="M1 5h8M6 2l3 3-3 3" />
          </svg>{/if}
        {#if !compact || place === circle.length - 1}<ShapeIcon shape={loser} />{/if}
      </li>
    {/each}
  {/each}
</ul>

<style>
  ul {
    --icon: 1.7rem;
    padding-block: var(--gap-s);
    font-size: 0.85rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }
  .compact {
    --icon: calc((1.9 - 0.3 * var(--chains)) * var(--unit));
    display: grid;
    grid-template-columns: repeat(var(--links), auto);
    flex: none;
    padding: 0.1rem var(--gap-s);
  }
  svg {
    width: calc(0.4 * var(--icon));
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  svg:dir(rtl) {
    scale: -1 1;
  }
</style>
