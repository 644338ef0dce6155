<script lang="ts" module>
  import {
    hasVerdicts,
    PAY_TALKS,
    type Projection,
    type Results,
    type SlideId,
  } from '../../shared/results';
  import { t } from '../ui/language.svelte';
  import ClassAnswers from './ClassAnswers.svelte';
  import DotPlot from './DotPlot.svelte';
  import FairnessVerdict from './FairnessVerdict.svelte';
  import Guesses from './Guesses.svelte';
  import Leaders from './Leaders.svelte';
  import NextTables from './NextTables.svelte';
  import OutcomeGrid from './OutcomeGrid.svelte';
  import PayChart from './PayChart.svelte';
  import PayTalk from './PayTalk.svelte';
  import Reveal from './Reveal.svelte';
  import RunningChart from './RunningChart.svelte';
  import Shares from './Shares.svelte';
  import SideBySide from './SideBySide.svelte';
  import { chartTitle, hasFifths } from './wording';

  export function titleOf(slide: SlideId, results?: Results): string {
    if (slide === 'comparison') return t('compare.title');
    if (slide === 'guesses' || slide === 'reveal') return t(`room.slide.${slide}`);
    if (slide === 'league') return t('slides.league');
    if (slide === 'answers' || slide === 'rightAnswers') return t(`quiz.slides.${slide}`);
    if (slide === 'dots') return t('dots.title');
    if (slide === 'opponent' || slide === 'player') return t(`next.${slide}`);
    if (slide === 'grid' || slide === 'shares') return chartTitle(slide, results?.kind.rules);
    if (slide === 'running') return t('results.running');
    if (slide === 'pay') return t('pay.title');
    if (slide !== 'fairness') return t(`pay.${slide}.title`);
    return results?.kind.opponent === 'friend' ? t('results.evenTitle') : t('results.fairTitle');
  }
</script>

<script lang="ts">
  interface Props {
    slide: SlideId;
    results: Projection;
  }

  const { slide, results }: Props = $props();

  const { summary, dots, comparison, ending } = $derived(results);
  const talk = $derived(PAY_TALKS.find((id) => id === slide));
</script>

<div class={['slide', slide, { fifths: hasFifths(summary.rules) }]}>
  {#if slide === 'comparison' && comparison}<SideBySide {comparison} />
  {:else if slide === 'league'}<Leaders leaders={results.leaders} />
  {:else if slide === 'guesses' && ending}<Guesses {ending} />
  {:else if talk}<PayTalk {talk} />
  {:else if slide === 'answers' || slide === 'rightAnswers'}
    <ClassAnswers quiz={results.quiz} showsRight={slide === 'rightAnswers'} />
  {:else if summary.rounds === 0}<p>{t('results.empty')}</p>
  {:else if slide === 'reveal' && ending}<Reveal {ending} />
  {:else if slide === 'dots'}<DotPlot {dots} height={470} />
  {:else if slide === 'shares'}<Shares {summary} />
  {:else if slide === 'grid'}<OutcomeGrid {summary} brief />
  {:else if hasVerdicts(summary)}
    {#if slide === 'running'}<RunningChart {summary} />
    {:else if slide === 'pay'}<PayChart running={summary.running} />
    {:else if slide === 'opponent' || slide === 'player'}<NextTables
        tables={summary.next[slide]}
        hidesVerdicts={ending && !ending.answer}
      />
    {:else}<FairnessVerdict fairness={summary.fairness} />{/if}{/if}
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
  .pay {
    --chart-height: 75cqh;
  }
  .shares.fifths {
    font-size: min(3.2cqw, 4.3cqh);
  }
  .grid {
    font-size: min(3.4cqw, 5.8cqh);
  }
  .opponent,
  .player {
    --cell: 3.6em;
    text-align: center;
  }
  .league {
    font-size: min(4cqw, 6.4cqh);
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
