<script lang="ts">
  import type { ListTable } from '../../../shared/contract/class-lists';
  import { moveFocus } from '../../input/focus';
  import { number, t } from '../../ui/language.svelte';
  import ImportChoices from './ImportChoices.svelte';
  import type { ListImport } from './list-import.svelte';

  interface Props {
    list: ListImport;
    table: ListTable;
  }

  const { list, table }: Props = $props();
  const id = $props.id();

  /** A whole school's register would take seconds to draw. */
  const ROWS_AT_ONCE = 250;
  let mostShown = $state(ROWS_AT_ONCE);
  /** Tab stops at one row only, and the arrow keys reach the others. */
  let focused = $state(0);

  const { headings, columns, columnsInDoubt, classColumn } = $derived(table);
  const rows = $derived(
    [...table.rows.entries()].filter(
      ([, { cells }]) =>
        list.onlyClass === undefined || cells[classColumn ?? -1] === list.onlyClass,
    ),
  );
  const source = $derived(list.source);
  const shown = $derived(rows.slice(0, mostShown));
  const doubts = $derived(rows.filter(([, { doubt }]) => doubt).length);

  function toggle(column: number): void {
    const others = columns.filter((other) => other !== column);
    list.choose({ columns: others.length < columns.length ? others : [...columns, column] });
  }

  /** A report's title and summary can fill the box. */
  function showFirstPupil(sheet: HTMLElement): void {
    void source;
    const [head, first] = [
      sheet.querySelector('thead'),
      sheet.querySelector<HTMLElement>('.ticked'),
    ];
    sheet.scrollTop = head && first ? first.offsetTop - 3 * head.offsetHeight : 0;
  }

  function arrowsBetweenRows(body: HTMLElement): void {
    body.addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
      event.preventDefault();
      moveFocus(event.key === 'ArrowDown' ? 1 : -1, body, 'input');
    });
  }
</script>

<h3 {id}>
  <bdi>{typeof list.source === 'string' ? t('teacher.classes.pasted') : list.source.name}</bdi>
</h3>
<small>{t('teacher.classes.tick')}</small>
{#if columnsInDoubt}<p class="primary">{t('teacher.classes.checkColumns')}</p>{/if}
{#if doubts > 0}<p class="primary">{t('teacher.classes.checkRows', { rows: doubts })}</p>{/if}
{#if table.hiddenRows}<small>
    {t('teacher.classes.hiddenRows', { rows: table.hiddenRows })}
  </small>{/if}
<ImportChoices {list} {table} />

<div class="sheet" {@attach showFirstPupil}>
  <table aria-labelledby={id}>
    <thead>
      <tr>
        <th scope="col">
          <label>
            <input
              type="checkbox"
              bind:checked={() => list.pupils.length > 0, (ticked) => list.tickAll(ticked)}
            />
            {t('teacher.classes.rows')}
          </label>
        </th>
        {#each headings as heading, column (column)}
          {const order = $derived(columns.indexOf(column) + 1)}
          <th scope="col" class={{ used: order }}>
            <label>
              <input type="checkbox" checked={order > 0} onchange={() => toggle(column)} />
              <bdi>{heading || t('teacher.classes.column', { place: column + 1 })}</bdi>
              {#if order && columns.length > 1}<b class="primary">{number(order)}</b>{/if}
            </label>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody {@attach arrowsBetweenRows}>
      {#each shown as [index, { cells, name, skipped, doubt }], place (index)}
        {const ticked = $derived(list.isTicked(index))}
        <tr class={{ ticked }}>
          <th scope="row">
            <label>
              <input
                type="checkbox"
                tabindex={place === Math.min(focused, shown.length - 1) ? 0 : -1}
                onfocus={() => (focused = place)}
                bind:checked={() => ticked, (ticked) => list.tick(index, ticked)}
              />
              <span class="spoken">{name || cells.join(' ')}</span>
              {#if doubt}<b class="primary">{t(`classList.doubt.${doubt}`)}</b>{/if}
              {#if skipped && !ticked}<small>{t(`classList.skipped.${skipped}`)}</small>{/if}
            </label>
          </th>
          {#each headings.keys() as column (column)}
            <td class={{ used: columns.includes(column) }}><bdi>{cells[column]}</bdi></td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if rows.length > ROWS_AT_ONCE}
  <button
    type="button"
    aria-disabled={rows.length <= mostShown}
    onclick={() => (mostShown += ROWS_AT_ONCE)}
  >
    {t('teacher.classes.moreRows')}
  </button>
{/if}

<style>
  .sheet {
    position: relative;
    max-height: 45vh;
    overflow: auto;
    border: var(--border);
    border-radius: var(--radius);
    font-size: 0.9rem;
    white-space: nowrap;
    scroll-padding-top: calc(var(--target) + var(--gap));
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--card);
    box-shadow: 0 0.1rem var(--edge);
  }
  th,
  td {
    padding-block: 0;
  }
  label {
    width: 100%;
    vertical-align: middle;
  }
  label > * {
    flex: none;
  }
  td {
    color: var(--soft-text);
  }
  small {
    font-weight: 450;
  }
  .ticked .used {
    background: var(--faint);
    color: var(--text);
    font-weight: 650;
  }
  p {
    align-self: start;
  }
  th:first-child {
    width: 0;
  }
  .primary {
    padding: 0.1em 0.4em;
    border-radius: 0.4em;
    font-size: 0.85rem;
  }
</style>
