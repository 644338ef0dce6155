<script lang="ts">
  import type { AnyShape } from '../../shared/domain';
  import { whyDecided } from '../../shared/phrases';
  import type { Counts } from '../../shared/results';
  import { ruleSet } from '../../shared/rule-sets';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { number, t, text } from '../ui/language.svelte';
  import { chartTitle, hasFifths } from './wording';

  interface Props {
    summary: Counts;
    /** Leaves out why each round goes as it does. */
    brief?: boolean;
  }

  const { summary, brief = false }: Props = $props();

  const { grid, rules } = $derived(summary);
  const { shapes } = $derived(ruleSet(rules));
  const isLarge = $derived(hasFifths(rules));
  const explains = $derived(!brief && !isLarge);
</script>

{#snippet heading(shape: AnyShape, side: string)}
  <ShapeIcon {shape} /><span><small>{side}</small> {t(`shapes.${shape}`)}</span>
{/snippet}

<table aria-label={chartTitle('grid', rules)} class={{ isLarge }}>
  <thead>
    <tr>
      <td></td>
      {#each shapes as shape (shape)}
        <th scope="col"><div>{@render heading(shape, t('results.sides.opponent'))}</div></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each shapes as shape (shape)}
      <tr>
        <th scope="row"><div>{@render heading(shape, t('results.sides.player'))}</div></th>
        {#each grid.filter(({ player }) => player === shape) as cell (cell.opponent)}
          <td class="tinted" data-tint={cell.outcome}>
            <strong>{number(cell.count)}</strong>
            <small>
              {const outcome = $derived(t(`outcome.${cell.outcome}`))}
              <b>{explains ? t('results.gridOutcome', { outcome }) : outcome}</b>
              {#if explains}{cell.outcome === 'draw'
                  ? t('table.same')
                  : text(whyDecided(cell, cell.outcome))}{/if}
            </small>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    flex: 1;
    min-width: 19em;
    border-collapse: separate;
    border-spacing: 0.25em;
    table-layout: fixed;
  }
  .isLarge {
    min-width: 26em;
    font-size: 0.75em;
  }
  .isLarge th div {
    flex-wrap: wrap;
    justify-content: center;
    text-align: center;
  }
  th {
    padding: 0;
    font-size: 0.9em;
  }
  th div {
    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
  }
  tbody th div {
    justify-content: start;
  }
  small {
    display: block;
    font-size: 0.76em;
    font-weight: 450;
    line-height: 1.1;
  }
  td {
    padding-inline: 0.15em;
    text-align: center;
  }
  .tinted {
    border: 0.1em solid var(--ink);
    border-radius: 0.6em;
  }
  strong {
    font-size: min(1.5em, 4.6cqw);
  }
</style>
