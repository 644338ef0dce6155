<script lang="ts" module>
  import type { Projection, Results, SlideId } from '../../shared/results';
  import { t } from '../ui/language.svelte';
  import DotPlot from './DotPlot.svelte';
  import FairnessVerdict from './FairnessVerdict.svelte';
  import Guesses from './Guesses.svelte';
  import NextTables from './NextTables.svelte';
  import OutcomeGrid from './OutcomeGrid.svelte';
  import Reveal from './Reveal.svelte';
  import RunningChart from './RunningChart.svelte';
  import Shares from './Shares.svelte';
  import SideBySide from './SideBySide.svelte';

  export function titleOf(slide: SlideId, results?: Results): string {
    if (slide === 'comparison') return t('compare.title');
    if (slide === 'guesses' || slide === 'reveal') return t(`room.slide.${slide}`);
    if (slide === 'dots') return t('dots.title');
    if (slide === 'opponent' || slide === 'player') return t(`next.${slide}`);
    if (slide !== 'fairness') return t(`results.${slide}`);
    return results?.kind.opponent === 'friend' ? t('results.evenTitle') : t('results.fairTitle');
  }
</script>

<script lang="ts">
  interface Props {
    slide: SlideId;
    results: Projection;
    onreveal: () => void;
  }

  const { slide, results, onreveal }: Props = $props();

  const { summary, dots, comparison, ending } = $derived(results);
</script>

<div class="slide {slide}">
  {#if slide === 'comparison' && comparison}<SideBySide {comparison} />
  {:else if slide === 'guesses' && ending}<Guesses {ending} />
  {:else if summary.rounds === 0}<p>{t('results.empty')}</p>
  {:else if slide === 'reveal' && ending}<Reveal {ending} {onreveal} />
  {:else if slide === 'dots'}<DotPlot {dots} height={470} />
  {:else if slide === 'shares'}<Shares {summary} />
  {:else if slide === 'running'}<RunningChart {summary} />
  {:else if slide === 'grid'}<OutcomeGrid grid={summary.grid} brief />
  {:else if slide === 'opponent' || slide === 'player'}<NextTables
      tables={summary.next[slide]}
      hidesVerdicts={ending && !ending.answer}
    />
  {:else}<FairnessVerdict fairness={summary.fairness} />{/if}
</div>

<style>
  .slide {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    justify-content: center;
    height: 100%;
    font-size: min(2.6cqw, 4.8cqh);
  }
  .shares {
    font-size: min(3.2cqw, 5.6cqh);
  }
  .grid {
    font-size: min(3.4cqw, 5.8cqh);
  }
  .opponent,
  .player {
    --cell: 3.6em;
    text-align: center;
  }
  .guesses,
  .reveal {
    font-size: min(4cqw, 7cqh);
  }
  .fairness,
  p {
    padding-inline: 1em;
    font-size: min(4cqw, 7cqh);
    text-align: center;
  }
</style>
