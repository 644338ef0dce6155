<script lang="ts">
  import type { Outcome } from '../../../shared/domain';
  import type { League } from '../../../shared/robots';
  import { number, t } from '../../ui/language.svelte';
  import RobotFace from '../../ui/RobotFace.svelte';
  import LeagueMosaic from './LeagueMosaic.svelte';

  interface Props {
    league: League;
    /** How many match days are shown. */
    day: number;
    /** Says only who won, and not by how many rounds. */
    sports?: boolean;
  }

  const { league, day, sports = false }: Props = $props();

  /** A larger league shows its leaders: more cells would be too small to make out. */
  const MOST = 40;
  const MAX_WITH_FACES = 15;
  const MAX_WITH_FIGURES = 8;
  const MARKS = { win: '+', draw: '=', loss: '−' };

  const over = $derived(day === league.days.length);
  // The order of the final table would give the winner away, so it waits for the last day.
  const order = $derived.by(() => {
    const leaders = (league.days.at(-1) ?? []).slice(0, MOST).map(({ robot }) => robot);
    return over ? leaders : leaders.sort((a, b) => a - b);
  });

  const figures = $derived(!sports && order.length <= MAX_WITH_FIGURES);

  function outcomeOf(row: number, column: number): Outcome | undefined {
    const match = league.grid[row]?.[column];
    if (!match || match.day >= day) return undefined;
    if (match.lead === 0) return 'draw';
    return match.lead > 0 ? 'win' : 'loss';
  }
</script>

{#snippet header(index: number, scope: 'row' | 'col')}
  {const robot = $derived(league.robots[index])}
  <th {scope} title={robot?.name}>
    {#if robot}<RobotFace look={robot.look} />{/if}
    <span class="spoken">{robot?.name}</span>
  </th>
{/snippet}

{#if order.length > MAX_WITH_FACES}<LeagueMosaic {league} {order} {outcomeOf} {over} />{:else}<table
    aria-label={t('league.grid')}
    class={{ figures }}
    style:--cells={order.length + 1}
  >
    <thead>
      <tr>
        <td></td>
        {#each order as column, place (place)}{@render header(column, 'col')}{/each}
      </tr>
    </thead>
    <tbody>
      {#each order as row, place (place)}
        <tr>
          {@render header(row, 'row')}
          {#each order as column, place (place)}
            {const match = $derived(league.grid[row]?.[column])}
            {const outcome = $derived(outcomeOf(row, column))}
            {#if match && outcome}
              <td
                data-tint={outcome}
                title="{league.robots[row]?.name} – {league.robots[column]?.name}: {match.lead}"
              >
                {MARKS[outcome]}{#if match.lead && figures}{number(Math.abs(match.lead))}{/if}
              </td>
            {:else}
              <td></td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>{/if}

<style>
  table {
    --cell: calc(var(--side) / var(--cells));
    --face: calc(var(--cell) * 0.8);
    width: var(--side);
    margin-inline: auto;
    border-collapse: separate;
    border-spacing: 0;
    table-layout: fixed;
    font-size: calc(var(--cell) * 0.7);
    font-weight: 600;
    line-height: 0;
    break-inside: avoid;
  }
  .figures {
    font-size: calc(var(--cell) * 0.29);
  }
  th,
  td {
    position: relative;
    height: var(--cell);
    padding: 0;
    text-align: center;
    white-space: nowrap;
  }
  tbody td {
    border: 1px solid var(--card);
    background: var(--tint, var(--faint));
    color: var(--ink);
    direction: ltr;
    print-color-adjust: exact;
  }
</style>
