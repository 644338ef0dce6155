<script lang="ts" module>
  import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from 'd3-scale';
  import type { RunningShare } from '../../shared/results';

  interface Axis {
    x: ScaleContinuousNumeric<number, number>;
    logarithmic: boolean;
    plot: { left: number; right: number; bottom: number };
  }

  /** Past `longestLinear` rounds, a straight axis would squeeze all the early swings into a corner. */
  export function axisOf(running: RunningShare[], plot: Axis['plot'], longestLinear: number): Axis {
    const rounds = Math.max(2, running.at(-1)?.rounds ?? 0);
    const logarithmic = rounds > longestLinear;
    const x = (logarithmic ? scaleLog : scaleLinear)([1, rounds], [plot.left, plot.right]);
    return { x, logarithmic, plot };
  }
</script>

<script lang="ts">
  import { number, t } from '../ui/language.svelte';

  interface Props {
    axis: Axis;
    /** About so many. */
    tickCount: number;
  }

  const { axis, tickCount }: Props = $props();

  const { x, logarithmic, plot } = $derived(axis);
  const ticks = $derived(
    x.ticks(tickCount).filter((tick) => Number.isInteger(logarithmic ? Math.log10(tick) : tick)),
  );
</script>

<g text-anchor="middle">
  {#each ticks as tick (tick)}
    <text x={x(tick)} y={plot.bottom + 22}>{number(tick)}</text>
  {/each}
  <text x={(plot.left + plot.right) / 2} y={plot.bottom + 44}>
    {t(logarithmic ? 'results.logAxis' : 'results.roundsColumn')}
  </text>
</g>
