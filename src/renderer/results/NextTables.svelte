<script lang="ts">
  import { OUTCOMES, SHAPES } from '../../shared/domain';
  import type { NextTable } from '../../shared/results';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { number, t } from '../ui/language.svelte';

  interface Props {
    tables: NextTable[];
    /** While the class is to find the pattern for itself. */
    hidesVerdicts?: boolean;
  }

  const { tables, hidesVerdicts }: Props = $props();

  /** Long numbers shrink, to keep the three tables side by side. */
  const digits = $derived(
    number(Math.max(...tables.flatMap(({ counts }) => counts.flat()))).length,
  );

  const shareIn = (row: number[], count: number): number =>
    count && count / row.reduce((sum, other) => sum + other);
</script>

<div class="tables">
  {#each tables as { after, counts, verdict } (after)}
    <div class="one">
      <p aria-hidden="true">{t(`next.after.${after}`)}</p>
      <table aria-label={t(`next.after.${after}`)}>
        <thead>
          <tr>
            <td></td>
            {#each SHAPES as shape (shape)}
              <th scope="col">
                <ShapeIcon {shape} /><span class="spoken">{t(`shapes.${shape}`)}</span>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each after === 'outcome' ? OUTCOMES : SHAPES as before, place (before)}
            {const row = $derived(counts[place] ?? [])}
            <tr>
              <th scope="row">
                {#if before === 'win' || before === 'draw' || before === 'loss'}
                  <span class="word">{t(`outcome.${before}`)}</span>
                {:else}
                  <ShapeIcon shape={before} /><span class="spoken">{t(`shapes.${before}`)}</span>
                {/if}
              </th>
              {#each row as count, column (column)}
                <td data-tint={SHAPES[column]} style:--share="{100 * shareIn(row, count)}%">
                  <span style:font-size="{Math.min(1, 4.5 / digits)}em">{number(count)}</span>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if !hidesVerdicts}<strong class={{ tinted: verdict === 'uneven' }}>
          {verdict === 'too-few' ? t('fairness.too-few') : t(`next.${verdict}`)}
        </strong>{/if}
    </div>
  {/each}
</div>
<small>{t('next.howToRead')}</small>

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(11.5em, 100%), 1fr));
    gap: 0.3em 1em;
    text-align: center;
  }
  .one {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    align-items: end;
  }
  p {
    font-weight: 600;
  }
  table {
    border-collapse: separate;
    border-spacing: 0.15em;
  }
  th,
  td {
    position: relative;
    padding: 0 0.1em;
    text-align: center;
  }
  .word {
    font-size: max(0.7em, 0.8rem);
  }
  /* Each cell fills up with its share of the row. */
  tbody td {
    width: 26%;
    height: var(--cell, 2.4em);
    border: 0.1em solid var(--ink);
    border-radius: 0.4em;
    background: white linear-gradient(var(--tint) 0 0) bottom / 100% var(--share) no-repeat;
    color: var(--ink);
    font-weight: 650;
  }
  strong {
    --tint: var(--accent);
    align-self: start;
    padding: 0.15em;
    border-radius: 0.4em;
  }
</style>
