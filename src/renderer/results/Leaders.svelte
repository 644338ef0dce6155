<script lang="ts">
  import type { LeagueLeader } from '../../shared/results';
  import { number, t } from '../ui/language.svelte';
  import RobotFace from '../ui/RobotFace.svelte';

  interface Props {
    leaders?: LeagueLeader[];
  }

  const { leaders }: Props = $props();
</script>

{#if leaders?.length}
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="spoken">{t('league.rank')}</span></th>
        <th scope="col" class="name">{t('opponents.robot.title')}</th>
        <th scope="col">{t('score')}</th>
      </tr>
    </thead>
    <tbody>
      {#each leaders as { rank, name, look, score }, place (place)}
        <tr class={{ primary: rank === 1 }}>
          <td>{number(rank)}</td>
          <th scope="row" class="name">
            <RobotFace {look} mood={rank === 1 ? 'win' : undefined} /> <bdi>{name}</bdi>
          </th>
          <td><bdi>{number(score)}</bdi></td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p>{t(leaders ? 'league.shared' : 'slides.noLeague')}</p>
{/if}

<style>
  table {
    --face: 1.6em;
    font-weight: 650;
  }
  thead {
    font-size: 0.7em;
  }
  th,
  td {
    text-align: end;
    white-space: nowrap;
  }
  .name {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }
  p {
    text-align: center;
  }
</style>
