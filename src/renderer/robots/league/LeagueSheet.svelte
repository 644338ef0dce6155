<script lang="ts">
  import { type League, luckIn } from '../../../shared/robots';
  import { t, text } from '../../ui/language.svelte';
  import LeagueGrid from './LeagueGrid.svelte';
  import LeagueTable from './LeagueTable.svelte';

  interface Props {
    league: League;
  }

  const { league }: Props = $props();
  const day = $derived(league.days.length);
</script>

<h1>{t('menu.places.league')}</h1>
<p>{t('league.scoring', { rounds: league.rounds })}</p>
<LeagueTable {league} {day} full />
<ul>
  {#each luckIn(league) as line, index (index)}<li>{text(line)}</li>{:else}<li>
      {t('league.noLuck')}
    </li>{/each}
</ul>
<section style:--side="min(17cm, {league.robots.length + 1} * 1.4cm)">
  <h2>{t('league.grid')}</h2>
  <p>{t('league.gridHelp')}</p>
  <LeagueGrid {league} {day} />
</section>

<style>
  p,
  ul {
    margin-block: var(--gap-s) var(--gap);
  }
  section {
    break-inside: avoid;
  }
</style>
