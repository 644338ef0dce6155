<script lang="ts">
  import type { League } from '../../../shared/robots';
  import { MATCH_POINTS } from '../../../shared/sports-table';
  import { t } from '../../ui/language.svelte';
  import Glyph from '../Glyph.svelte';
  import LeagueGrid from './LeagueGrid.svelte';
  import LeagueTable from './LeagueTable.svelte';

  interface Props {
    league: League;
    before?: League;
    /** How many match days are shown. */
    day: number;
    /** It counts matches and points, instead of rounds. */
    sports: boolean;
  }

  const { league, before, day, sports }: Props = $props();
</script>

<div class="results">
  <section class="card">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long table scrolls) -->
    <div
      class={['rows', { few: league.robots.length <= 9 }]}
      tabindex="0"
      role="group"
      aria-label={t('league.table')}
    >
      <LeagueTable {league} {before} {day} {sports} />
    </div>
    <p>
      {#if sports}
        {t('league.points.how', MATCH_POINTS)}
      {:else if day < league.days.length}
        {t('league.scoring', { rounds: league.rounds })}
      {:else if league.gaps.some(({ luck }) => luck)}
        <Glyph name="die" /> {t('league.luck')}
      {:else}
        {t('league.noLuck')}
      {/if}
    </p>
  </section>
  <section class="card">
    <h2>{t('league.grid')}</h2>
    <div class="square"><LeagueGrid {league} {day} {sports} /></div>
    <p>{t('league.gridHelp')}</p>
  </section>
</div>

<style>
  .results {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  /* A grid, since in a flex column with no set height the container units below are zero. */
  section {
    display: grid;
    flex: 1 1 20rem;
    grid-template-rows: auto 1fr auto;
    gap: var(--gap-s);
    min-height: 23rem;
    padding: var(--gap-s) var(--gap);
  }
  section:first-child {
    flex-grow: 3;
    grid-template-rows: 1fr auto;
  }
  .rows,
  .square {
    position: relative;
    container-type: size;
  }
  .rows {
    overflow-y: auto;
    font-size: 1.1rem;
  }
  p {
    --face: 1.2em;
  }
  .few {
    font-size: 1.45rem;
  }
  .square {
    --side: calc(100cqmin - 2px);
    overflow: clip;
  }
</style>
