<script lang="ts">
  import { type Outcome, OUTCOMES } from '../../../shared/domain';
  import type { League } from '../../../shared/robots';
  import { number, t } from '../../ui/language.svelte';

  interface Props {
    league: League;
    /** The robots of the rows and columns. */
    order: readonly number[];
    /** Missing until that match is shown. */
    outcomeOf: (row: number, column: number) => Outcome | undefined;
    over: boolean;
  }

  const { league, order, outcomeOf, over }: Props = $props();

  /** Each is drawn from the corner of a cell of 10 by 10. */
  const TILE = 'h9v9h-9Z';
  const MARKS = { win: 'm2 4.5h5m-2.5-2.5v5', draw: 'm2 3.2h5m-5 2.6h5', loss: 'm2 4.5h5' };

  const side = $derived(10 * order.length);
  const nameOf = (robot: number): string => league.robots[robot]?.name ?? '';

  function pathOf(outcome: Outcome, figure: string): string {
    const cells = order.flatMap((row, y) =>
      order.map((column, x) =>
        outcomeOf(row, column) === outcome ? `M${10 * x} ${10 * y}${figure}` : '',
      ),
    );
    return cells.join('');
  }
</script>

<!-- A table of so many cells takes seconds to lay out, so they are a few paths. -->
<svg viewBox="-12 -12 {side + 12} {side + 12}" aria-hidden="true">
  {#each OUTCOMES as outcome (outcome)}
    <path data-tint={outcome} d={pathOf(outcome, TILE)} />
    <path class="marks" d={pathOf(outcome, MARKS[outcome])} />
  {/each}
  {#each over ? order : [] as robot, place (robot)}
    {const rank = $derived(number(league.days.at(-1)?.[place]?.rank ?? 0))}
    <text x="-6" y={10 * place + 7}>{rank}</text>
    <text x={10 * place + 4.5} y="-3">{rank}</text>
  {/each}
</svg>
{#if over}
  <dl class="spoken">
    {#each order as row (row)}
      <dt>{nameOf(row)}</dt>
      {#each OUTCOMES as outcome (outcome)}
        {const rivals = $derived(order.filter((column) => outcomeOf(row, column) === outcome))}
        <dd>{t(`outcomes.${outcome}`)}: {rivals.map(nameOf).join(', ')}</dd>
      {/each}
    {/each}
  </dl>
{/if}

<style>
  svg {
    display: block;
    width: var(--side);
    margin-inline: auto;
    fill: currentColor;
    font-size: 7px;
    font-weight: 600;
    text-anchor: middle;
  }
  [data-tint] {
    fill: var(--tint);
  }
  .marks {
    fill: none;
    stroke: var(--ink);
  }
</style>
