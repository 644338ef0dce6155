<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';
  import { line } from 'd3-shape';
  import { type Shape, SHAPES } from '../../shared/domain';
  import type { RunningShare } from '../../shared/results';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { number, t } from '../ui/language.svelte';

  interface Props {
    running: RunningShare[];
  }

  const { running }: Props = $props();

  const PLOT = { left: 56, right: 510, top: 12, bottom: 266 };
  const THIRDS = [-3, -2, -1, 0, 1, 2, 3];
  /** Past this, a straight axis would squeeze all the early swings into a corner. */
  const LONGEST_LINEAR = 2_000;

  const last = $derived(running.at(-1));
  const rounds = $derived(Math.max(2, last?.rounds ?? 0));
  const logarithmic = $derived(rounds > LONGEST_LINEAR);
  const x = $derived((logarithmic ? scaleLog : scaleLinear)([1, rounds], [PLOT.left, PLOT.right]));
  const y = scaleLinear([-1, 1], [PLOT.bottom, PLOT.top]).clamp(true);
  const ticks = $derived(
    x.ticks(6).filter((tick) => Number.isInteger(logarithmic ? Math.log10(tick) : tick)),
  );

  function labelOf(thirds: number): string {
    return thirds % 3 === 0 ? number(thirds / 3) : `${number(thirds)}/${number(3)}`;
  }

  function pointsOf(shape: Shape): [number, number][] {
    return running.flatMap(({ rounds, pay }): [number, number][] =>
      pay?.[shape].rounds ? [[x(rounds), y(pay[shape].points / pay[shape].rounds)]] : [],
    );
  }
</script>

<div>
  <svg viewBox="0 0 610 314" aria-hidden="true">
    {#each THIRDS as thirds (thirds)}
      {const height = y(thirds / 3)}
      <line class={{ zero: thirds === 0 }} x1={PLOT.left} x2={PLOT.right} y1={height} y2={height} />
      <text x={PLOT.left - 10} y={height + 6} text-anchor="end">{labelOf(thirds)}</text>
    {/each}
    {#each ticks as tick (tick)}
      <text x={x(tick)} y={PLOT.bottom + 22} text-anchor="middle">{number(tick)}</text>
    {/each}
    <text x={(PLOT.left + PLOT.right) / 2} y="310" text-anchor="middle">
      {t(logarithmic ? 'results.logAxis' : 'results.roundsColumn')}
    </text>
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
  text {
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
