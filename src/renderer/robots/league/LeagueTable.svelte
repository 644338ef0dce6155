<script lang="ts">
  import { message } from '../../../shared/i18n';
  import { flip } from 'svelte/animate';
  import { OUTCOMES } from '../../../shared/domain';
  import type { League } from '../../../shared/robots';
  import { number, t } from '../../ui/language.svelte';
  import RichText from '../../ui/RichText.svelte';
  import RobotFace from '../../ui/RobotFace.svelte';
  import Glyph from '../Glyph.svelte';

  interface Props {
    league: League;
    /** The league that was played before it. */
    before?: League;
    /** How many match days are shown. */
    day: number;
    /** Adds the rounds won, drawn and lost. */
    full?: boolean;
    /** It counts matches and points, instead of rounds. */
    sports?: boolean;
  }

  const { league, before, day, full = false, sports = false }: Props = $props();

  const over = $derived(day === league.days.length);
  /** Two columns let a whole class fit on the screen. */
  const split = $derived(!full && league.robots.length > 15);
  const counts = $derived(full || (sports && !split) ? OUTCOMES : []);
  const standingsBefore = $derived(
    new Map(before?.days.at(-1)?.map((row) => [before.robots[row.robot]?.id, row])),
  );
</script>

<table
  aria-label={t('league.table')}
  class={{ split }}
  style:--rows={Math.ceil(league.robots.length / 2)}
>
  <thead>
    <tr>
      <th scope="col"><span class="spoken">{t('league.rank')}</span></th>
      <th scope="col" class="name">{t('opponents.robot.title')}</th>
      {#each counts as outcome (outcome)}<th scope="col" title={t(`outcomes.${outcome}`)}>
          {#if sports}<span aria-hidden="true">{t('league.letter', { outcome })}</span>{/if}<span
            class={{ spoken: sports }}
          >
            {t(`outcomes.${outcome}`)}
          </span>
        </th>{/each}
      <th scope="col">{t(sports ? 'league.points' : 'score')}</th>
      {#if before}<th scope="col">{t('league.before')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each league.days[day - 1] ?? [] as row, place (row.robot)}
      {const robot = $derived(league.robots[row.robot])}
      {const first = $derived(over && row.rank === 1)}
      <tr class={{ primary: first }} animate:flip={{ duration: over || split ? 0 : 350 }}>
        <td>{number(row.rank)}</td>
        <th scope="row" class="name">
          {#if robot}<RobotFace look={robot.look} mood={first ? 'win' : undefined} />
            <bdi>{robot.name}</bdi>
            {#if robot.maker}<span class="aside">
                <RichText pictured message={message('robots.by', { name: robot.maker })} />
              </span>{/if}{/if}
        </th>
        {#each counts as outcome (outcome)}<td class="aside">{number(row[outcome])}</td>{/each}
        <td>
          {#if over && !sports && league.gaps[place - 1]?.luck}
            <Glyph name="die" /><span class="spoken">{t('league.luck')}</span>
          {/if}
          <bdi>{number(row.score)}</bdi>
        </td>
        {#if before}
          {const was = $derived(standingsBefore.get(robot?.id))}
          <td class="aside"><bdi>{was ? number(was.score) : t('league.newcomer')}</bdi></td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --face: 1.4em;
    font-weight: 600;
  }
  th,
  td {
    padding: 0.1em 0.45em;
    text-align: end;
    white-space: nowrap;
  }
  .name {
    width: 100%;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  td {
    --face: 0.95em;
  }
  .aside {
    font-size: 0.8em;
    font-weight: 400;
  }
  span.aside {
    display: inline-block;
  }
  thead {
    font-size: 0.9rem;
  }
  tr {
    break-inside: avoid;
  }

  .split {
    --line: max(1.2rem, min(2rem, 99cqh / var(--rows)));
    table-layout: fixed;
    font-size: min(calc(var(--line) * 0.66), 3.4cqw);
  }
  .split thead {
    position: absolute;
    clip-path: inset(50%);
  }
  .split tbody {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), var(--line)) / 1fr 1fr;
    column-gap: var(--gap);
  }
  .split tbody tr {
    display: grid;
    grid-template-columns: 1.4em 1fr auto;
    grid-auto-flow: column;
    gap: 0.2em;
    align-items: center;
    padding-inline-end: 0.2em;
    border-bottom: 1px solid var(--faint);
  }
  .split tbody :is(th, td) {
    padding: 0;
  }
  .split tbody .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
