<script lang="ts">
  import { type Side, SIDES } from '../../shared/domain';
  import { type Counts, hasVerdicts } from '../../shared/results';
  import { ruleSet } from '../../shared/rule-sets';
  import { t } from '../ui/language.svelte';
  import Panel from '../ui/Panel.svelte';
  import FairnessVerdict from './FairnessVerdict.svelte';
  import Method from './Method.svelte';
  import NextTables from './NextTables.svelte';
  import OutcomeGrid from './OutcomeGrid.svelte';
  import PayChart from './PayChart.svelte';
  import RunningChart from './RunningChart.svelte';
  import RunningTable from './RunningTable.svelte';
  import Shares from './Shares.svelte';
  import { chartTitle, evidenceLine } from './wording';

  interface Props {
    summary: Counts;
    againstFriend?: boolean;
  }

  const { summary, againstFriend = false }: Props = $props();

  let asTable = $state(false);
  let side = $state<Side>('opponent');
</script>

{#if hasVerdicts(summary) && ruleSet(summary.rules).prizes}
  <Panel title={t('pay.title')}><PayChart running={summary.running} /></Panel>
{/if}
<div class="columns">
  <Panel title={chartTitle('grid', summary.rules)}><OutcomeGrid {summary} /></Panel>
  {#if hasVerdicts(summary)}
    <Panel title={t('results.running')}>
      {#snippet control()}
        <label class="option">
          <input type="checkbox" bind:checked={asTable} />{t('results.asTable')}
        </label>
      {/snippet}
      {#if asTable}<RunningTable {summary} />{:else}<RunningChart {summary} />{/if}
    </Panel>
  {/if}
  <Panel title={chartTitle('shares', summary.rules)}><Shares {summary} /></Panel>
  {#if hasVerdicts(summary)}
    {const { fairness } = $derived(summary)}
    <Panel title={againstFriend ? t('results.evenTitle') : t('results.fairTitle')}>
      <FairnessVerdict {fairness} />
      {#if fairness.verdict !== 'too-few'}
        {const evidence = $derived(evidenceLine(t('results.shareGroups.opponent'), fairness))}
        <Method test={t('fairness.method')} evidence={[evidence]} />
      {/if}
    </Panel>
  {/if}
</div>
{#if hasVerdicts(summary)}
  {const tables = $derived(summary.next[side])}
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
    <NextTables {tables} />
    <Method
      test={t('next.method')}
      evidence={tables.map((table) => evidenceLine(t(`next.after.${table.after}`), table))}
    />
  </Panel>
{/if}

<style>
  .option {
    padding-block: 0.1em;
  }
</style>
