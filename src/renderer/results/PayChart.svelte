<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { line } from 'd3-shape';
  import { type Shape, SHAPES } from '../../shared/domain';
  import type { RunningShare } from '../../shared/results';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { number, t } from '../ui/language.svelte';
  import { payLine, payRange } from './pay-lines';
  import RoundsAxis, { axisOf } from './RoundsAxis.svelte';

  interface Props {
    running: RunningShare[];
  }

  const { running }: Props = $props();

  const PLOT = { left: 56, right: 510, top: 12, bottom: 266 };
  const THIRDS = [-6, -3, -2, -1, 0, 1, 2, 3, 6];
  const LONGEST_LINEAR = 2_000;

  const last = $derived(running.at(-1));
  const axis = $derived(axisOf(running, PLOT, LONGEST_LINEAR));
  const [low, high] = $derived(payRange(running));
  const y = $derived(scaleLinear([low, high], [PLOT.bottom, PLOT.top]));
  const ticks = $derived(THIRDS.filter((thirds) => thirds >= 3 * low && thirds <= 3 * high));

  function labelOf(thirds: number): string {
    return thirds % 3 === 0 ? number(thirds / 3) : `${number(thirds)}/${number(3)}`;
  }

  function pointsOf(shape: Shape): [number, number][] {
    return payLine(running, shape).map(([rounds, mean]) => [axis.x(rounds), y(mean)]);
  }
</script>

<div>
  <svg viewBox="0 0 610 314" aria-hidden="true">
    {#each ticks as thirds (thirds)}
      {const height = $derived(y(thirds / 3))}
      <line class={{ zero: thirds === 0 }} x1={PLOT.left} x2={PLOT.right} y1={height} y2={height} />
      <text x={PLOT.left - 10} y={height + 6} text-anchor="end">{labelOf(thirds)}</text>
    {/each}
    <RoundsAxis {axis} tickCount={6} />
    {#each SHAPES as shape, place (shape)}
      {const points = $derived(pointsOf(shape))}
      {const end = $derived(points.at(-1))}
      <path class="edge" d={line()(points)} />
      <path data-tint={shape} d={line()(points)} />
      {#if end}
        <!-- Side by side, because lines that settle at one value would hide each other’s icons. -->
        <foreignObject x={end[0] + 4 + 30 * place} y={end[1] - 19} width="34" height="40">
          <ShapeIcon {shape} />
        </foreignObject>
      {/if}
    {/each}
  </svg>
  <ul class="row" aria-label={t('pay.title')}>
    {#each SHAPES as shape (shape)}
      {const { rounds, points } = $derived(last?.pay?.[shape] ?? { rounds: 0, points: 0 })}
      <li class="card tinted" data-tint={shape}>
        <ShapeIcon {shape} />
        <span>
          {t(`shapes.${shape}`)}
          {#if rounds > 0}<strong dir="ltr">{t('pay.mean', { mean: points / rounds })}</strong>{/if}
          <small>{t('pay.from', { points, rounds })}</small>
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
  }
  svg {
    min-height: 0;
    max-height: var(--chart-height, 16em);
    overflow: visible;
    direction: ltr;
  }
  foreignObject {
    --icon: 36px;
    line-height: 0;
  }
  svg :global(text) {
    fill: currentColor;
    font-size: 18px;
  }
  line {
    stroke: var(--faint);
  }
  .zero {
    stroke: currentColor;
    stroke-width: 1.5;
  }
  path {
    fill: none;
    stroke: var(--tint);
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .edge {
    stroke: var(--ink);
    stroke-width: 7;
  }
  ul {
    gap: 0.4em;
    justify-content: center;
  }
  li {
    --icon: 2.2em;
    --icon-skin: white;
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.1em 0.5em;
  }
  small {
    display: block;
    font-size: 0.7em;
  }
</style>
