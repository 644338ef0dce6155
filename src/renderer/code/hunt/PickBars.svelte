<script lang="ts">
  import type { TestCase } from '../../../shared/bug-hunt';
  import { SHAPES } from '../../../shared/domain';
  import { Bar } from '../../results';
  import { number, t } from '../../ui/language.svelte';
  import { roundsIn } from './words';

  interface Props {
    cases: readonly TestCase[];
  }

  const { cases }: Props = $props();
</script>

<table>
  <caption>{t('hunt.bars')}</caption>
  <tbody>
    {#each SHAPES as shape (shape)}
      {const count = $derived(roundsIn(cases.filter(({ computer }) => computer === shape)))}
      <tr>
        <th scope="row">{t(`shapes.${shape}`)}</th>
        <td class="count">{number(count)}</td>
        <td class="bar">
          <Bar chance={1 / SHAPES.length} tint={shape} share={count && count / roundsIn(cases)} />
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.85rem;
  }
  caption {
    color: var(--soft-text);
    font-size: 0.85em;
    font-weight: 650;
  }
  th,
  td {
    padding-block: 0;
  }
  .count {
    width: 4em;
    text-align: end;
  }
  .bar {
    width: 62%;
  }
</style>
