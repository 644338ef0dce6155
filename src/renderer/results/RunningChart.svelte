<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { area, line } from 'd3-shape';
  import { OUTCOMES } from '../../shared/domain';
  import type { Summary, RunningShare } from '../../shared/results';
  import { number, t } from '../ui/language.svelte';
  import RoundsAxis, { axisOf } from './RoundsAxis.svelte';

  interface Props {
    summary: Summary;
  }

  const { summary }: Props = $props();

  const { running, tested } = $derived(summary);

  const PLOT = { left: 52, right: 570, top: 10, bottom: 236 };
  const shareTicks = $derived([
    [0, number(0)],
    [1 / 3, `${number(1)}/${number(3)}`],
    [2 / 3, `${number(2)}/${number(3)}`],
    [1, t('results.wholeShare')],
  ] as const);
  const LONGEST_LINEAR = 300;

  const axis = $derived(axisOf(running, PLOT, LONGEST_LINEAR));
  const y = scaleLinear([0, 1], [PLOT.bottom, PLOT.top]);
  const across = (point: RunningShare): number => axis.x(point.rounds);
  const band = $derived(
    area<RunningShare>(
      across,
      ({ band }) => y(band[0]),
      ({ band }) => y(band[1]),
    )(running),
  );
</script>

<svg viewBox="0 0 610 284" role="img" aria-label={t('results.runningChart')}>
  <!-- The band is for fresh draws, and a repeated seed would run right out of it. -->
  {#if tested === undefined}<path class="band" d={band} />{/if}
  {#each shareTicks as [share, label] (share)}
    <line
      class={{ third: share === 1 / 3 }}
      x1={PLOT.left}
      x2={PLOT.right}
      y1={y(share)}
      y2={y(share)}
    />
    <text x={PLOT.left - 10} y={y(share) + 6} text-anchor="end">{label}</text>
  {/each}
  <RoundsAxis {axis} tickCount={8} />
  {#each OUTCOMES as outcome (outcome)}
    <path
      class="series {outcome}"
      d={line<RunningShare>(across, ({ shares }) => y(shares[outcome]))(running)}
    />
  {/each}
</svg>
<ul class="row">
  {#each OUTCOMES as outcome (outcome)}
    <li>
      <svg viewBox="0 0 44 10" aria-hidden="true">
        <path class="series {outcome}" d="M2 5H42" />
      </svg>
      {t(`outcomes.${outcome}`)}
    </li>
  {/each}
</ul>
{#if tested === undefined}<small>{t('results.band')}</small>{/if}

<style>
  svg {
    min-height: 0;
    overflow: visible;
    direction: ltr;
  }
  svg :global(text) {
    fill: currentColor;
    font-size: 18px;
  }
  line {
    stroke: var(--faint);
  }
  .third {
    stroke: currentColor;
    stroke-width: 1.5;
  }
  .band {
    fill: var(--band, light-dark(var(--accent), var(--edge)));
    opacity: 0.3;
  }
  .series {
    fill: none;
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  /* Darker than the outcome colours on white, to stand out as thin lines. Dashes tell them apart too. */
  .win {
    stroke: light-dark(#0d8a43, var(--win));
  }
  .draw {
    stroke: light-dark(#5a5280, var(--draw));
    stroke-dasharray: 0.1 7;
  }
  .loss {
    stroke: light-dark(#d62839, var(--loss));
    stroke-dasharray: 10 8;
  }

  ul {
    justify-content: center;
    font-weight: 600;
  }
  li svg {
    width: 2.2em;
  }
</style>
