<script lang="ts">
  import { hasVerdicts, type Results } from '../../../shared/results';
  import { ruleSet } from '../../../shared/rule-sets';
  import { t, text } from '../../ui/language.svelte';
  import DotPlot from '../DotPlot.svelte';
  import FairnessVerdict from '../FairnessVerdict.svelte';
  import NextTables from '../NextTables.svelte';
  import OutcomeGrid from '../OutcomeGrid.svelte';
  import PayChart from '../PayChart.svelte';
  import RunningChart from '../RunningChart.svelte';
  import Shares from '../Shares.svelte';
  import SideBySide from '../SideBySide.svelte';
  import { titleOf } from '../Slide.svelte';
  import { dayName, doubtsAbout, kindName } from '../wording';

  interface Props {
    results: Results;
  }

  const { results }: Props = $props();

  const { title, day, kind, summary, dots, comparison, pupilCount } = $derived(results);
  const facts = $derived([
    ...(day ? [dayName(day)] : []),
    kindName(kind),
    t('results.rounds', { rounds: summary.rounds }),
    t('results.pupilCount', { pupils: pupilCount }),
  ]);
</script>

<article>
  <header>
    <h1><bdi>{text(title)}</bdi></h1>
    <p><strong>{facts.join(' · ')}</strong> {doubtsAbout(results)}</p>
  </header>
  <section class="wide">
    <h2>{titleOf(comparison ? 'comparison' : 'dots')}</h2>
    {#if comparison}<SideBySide {comparison} />{:else}<DotPlot
        {dots}
        width={1200}
        height={620}
      />{/if}
  </section>
  <section>
    <h2>{titleOf('shares', results)}</h2>
    <Shares {summary} />
  </section>
  {#if hasVerdicts(summary)}
    <section>
      {#if ruleSet(kind.rules).prizes}<h2>{titleOf('pay')}</h2>
        <PayChart running={summary.running} />{:else}
        <h2>{titleOf('running')}</h2>
        <RunningChart {summary} />{/if}
    </section>
    <section class="wide">
      <h2>{titleOf('opponent')}</h2>
      <NextTables tables={summary.next.opponent} />
    </section>
    <section class="wide verdict">
      <h2>{titleOf('fairness', results)}</h2>
      <FairnessVerdict fairness={summary.fairness} />
    </section>
  {:else}
    <section>
      <h2>{titleOf('grid', results)}</h2>
      <OutcomeGrid {summary} brief />
    </section>
  {/if}
</article>

<style>
  /* The top picture takes what room is left, so that the report is one page in any language. */
  article {
    --cell: 2em;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto auto / 1fr 1fr;
    gap: 0.8em 1.5em;
    height: 100vh;
    font-size: 0.85rem;
  }
  header,
  .wide {
    grid-column: 1 / -1;
  }
  h1 {
    font-size: 1.6rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    min-height: 0;
    padding-top: 0.3em;
    border-top: 1pt solid;
  }
  .verdict {
    font-size: 0.8em;
  }
  article :global(small) {
    font-size: 0.85em;
  }
</style>
