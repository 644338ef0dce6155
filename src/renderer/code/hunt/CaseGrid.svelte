<script lang="ts">
  import {
    type Ending,
    TEST_ANSWERS,
    type TestCase,
    type TestRound,
  } from '../../../shared/bug-hunt';
  import { type Outcome, SHAPES } from '../../../shared/domain';
  import { number, t } from '../../ui/language.svelte';
  import AnswerLabel from '../AnswerLabel.svelte';
  import { roundsIn } from './words';

  interface Props {
    cases: readonly TestCase[];
    last?: TestRound;
    /** Gives away which cases end wrongly. */
    marksWrong: boolean;
  }

  const { cases, last, marksWrong }: Props = $props();

  const TINTS: Partial<Record<Ending, Outcome>> = { win: 'win', draw: 'draw', loss: 'loss' };
</script>

{#snippet cell(alike: TestCase[], colspan: number)}
  {const first = $derived(alike[0])}
  {#if first}
    {const wrong = $derived(marksWrong && first.wrong)}
    {const latest = $derived(
      alike.some(({ answer, computer }) => answer === last?.answer && computer === last.computer),
    )}
    <td {colspan} class={['tinted', { wrong, latest }]} data-tint={TINTS[first.ending]}>
      <b>{t(`hunt.endings.${first.ending}`)}</b>
      <small>
        {#if wrong}<mark>{t('hunt.wrong')}</mark>{/if}
        {number(roundsIn(alike))}
      </small>
    </td>
  {:else}
    <td {colspan} class="empty"><span class="spoken">{t('hunt.untested')}</span></td>
  {/if}
{/snippet}

<table aria-label={t('hunt.grid')}>
  <thead>
    <tr>
      <td></td>
      <th colspan="3" scope="colgroup"><small>{t('hunt.computer')}</small></th>
    </tr>
    <tr>
      <th scope="col" class="you"><small>{t('hunt.you')}</small></th>
      {#each SHAPES as answer (answer)}<th scope="col"><AnswerLabel {answer} /></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each TEST_ANSWERS as answer (answer)}
      {const row = $derived(cases.filter((tested) => tested.answer === answer))}
      <tr>
        <th scope="row" class="you"><AnswerLabel {answer} /></th>
        {#if answer === 'banana'}
          {@render cell(row, SHAPES.length)}
        {:else}
          {#each SHAPES as shape (shape)}
            {@render cell(
              row.filter(({ computer }) => computer === shape),
              1,
            )}
          {/each}
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --icon: 1.5em;
    flex: 1;
    border-collapse: separate;
    border-spacing: 0.2em;
    font-size: 0.85rem;
    line-height: 1.05;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .you {
    text-align: start;
  }
  tbody td {
    height: 2.5em;
    border: 0.1em solid var(--ink);
    border-radius: 0.6em;
  }
  .tinted:not([data-tint]) {
    --tint: white;
  }
  tbody .empty {
    border: 0.1em dashed var(--soft-text);
  }
  small {
    display: block;
    font-size: 0.85em;
  }
  .latest {
    animation: pop 250ms;
  }
  .wrong {
    outline: 0.15em solid var(--alarm);
  }
  mark {
    padding-inline: 0.4em;
    border-radius: 1em;
    background: var(--ink);
    color: white;
    font-weight: 600;
  }
</style>
