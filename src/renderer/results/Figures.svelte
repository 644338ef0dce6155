<script lang="ts">
  import { type Side, SIDES } from '../../shared/domain';
  import type { Summary } from '../../shared/results';
  import { t } from '../ui/language.svelte';
  import Panel from '../ui/Panel.svelte';
  import FairnessVerdict from './FairnessVerdict.svelte';
  import Method from './Method.svelte';
  import NextTables from './NextTables.svelte';
  import OutcomeGrid from './OutcomeGrid.svelte';
  import RunningChart from './RunningChart.svelte';
  import RunningTable from './RunningTable.svelte';
  import Shares from './Shares.svelte';
  import { evidenceLine } from './wording';

  interface Props {
    summary: Summary;
    againstFriend?: boolean;
  }

  const { summary, againstFriend = false }: Props = $props();

  const { grid, fairness, next } = $derived(summary);
  let asTable = $state(false);
  let side = $state<Side>('opponent');

  const tableLines = $derived(
    next[side].map((table) => evidenceLine(t(`next.after.${table.after}`), table)),
  );
</script>

<div class="columns">
  <Panel title={t('results.grid')}><OutcomeGrid {grid} /></Panel>
  <Panel title={t('results.running')}>
    {#snippet control()}
      <label class="option">
        <input type="checkbox" bind:checked={asTable} />{t('results.asTable')}
      </label>
    {/snippet}
    {#if asTable}<RunningTable {summary} />{:else}<RunningChart {summary} />{/if}
  </Panel>
  <Panel title={t('results.shares')}><Shares {summary} /></Panel>
  <Panel title={againstFriend ? t('results.evenTitle') : t('results.fairTitle')}>
    <FairnessVerdict {fairness} />
    {#if fairness.verdict !== 'too-few'}
      {const evidence = $derived(evidenceLine(t('results.shareGroups.opponent'), fairness))}
      <Method test={t('fairness.method')} evidence={[evidence]} />
    {/if}
  </Panel>
</div>
<Panel title={t('next.title')}>
  {#snippet control()}
    <div class="row" role="radiogroup" aria-label={t('next.title')}>
      {#each SIDES as value (value)}
        <label class="option">
          <input type="radio" name="next" {value} bind:group={side} />{t(
            `results.shareGroups.${value}`,
          )}
        </label>
      {/each}
    </div>
  {/snippet}
  <NextTables tables={next[side]} />
  <Method test={t('next.method')} evidence={tableLines} />
</Panel>

<style>
  .option {
    padding-block: 0.1em;
  }
</style>
