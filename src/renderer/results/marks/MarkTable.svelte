<!-- A row for each pupil. The names stay in view while the columns scroll. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MarkRow } from '../../../shared/contract/marks';
  import { t } from '../../ui/language.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { pupilName } from '../wording';

  interface Props {
    label: string;
    rows: MarkRow[];
    headings: Snippet;
    cells: Snippet<[MarkRow]>;
  }

  const { label, rows, headings, cells }: Props = $props();

  const hasList = $derived(rows.some(({ isListed }) => isListed));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div role="region" aria-label={label} tabindex="0">
  <table>
    <thead>
      <tr><th scope="col">{t('marks.pupil')}</th>{@render headings()}</tr>
    </thead>
    <tbody>
      {#each rows as row (row.id)}
        <tr>
          <th scope="row">
            {#if row.picture}<Picture picture={row.picture} beforeName />{/if}<bdi>
              {pupilName(row.name)}
            </bdi>
            {#if hasList && !row.isListed}<small>{t('marks.notListed')}</small>{/if}
          </th>
          {@render cells(row)}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    max-height: 60vh;
    overflow: auto;
    font-size: 0.85rem;
  }
  table {
    border-collapse: separate;
    border-spacing: 0;
  }
  table :global(:is(th, td)) {
    border-bottom: 0.1rem solid var(--faint);
  }
  table :global(small) {
    display: block;
    font-size: 0.9em;
    font-weight: 450;
  }
  thead {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--card);
    vertical-align: top;
  }
  th {
    position: sticky;
    inset-inline-start: 0;
    min-width: 6em;
    background: var(--card);
  }
</style>
