<script lang="ts">
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Reply } from '../../../shared/contract';
  import type { Message } from '../../../shared/i18n';
  import { type Character, LEAGUE_ROUNDS } from '../../../shared/robots';
  import { asSportsTable } from '../../../shared/sports-table';
  import { command, query } from '../../app/calls';
  import { savePdf } from '../../app/print';
  import PrintDialog from '../../app/PrintDialog.svelte';
  import Confetti from '../../ui/Confetti.svelte';
  import Felt from '../../ui/Felt.svelte';
  import { t } from '../../ui/language.svelte';
  import Progress from '../../ui/Progress.svelte';
  import RobotFace from '../../ui/RobotFace.svelte';
  import GalleryDialog from '../GalleryDialog.svelte';
  import { keepLeague, lastLeagueOf } from './last-league.svelte';
  import LeagueResults from './LeagueResults.svelte';
  import LeagueSheet from './LeagueSheet.svelte';

  interface Props {
    robots: readonly Character[];
    /** Who is looking, and at which class. */
    viewer: string;
    /** The teacher gets the score in rounds, its luck and its files. Pupils get a sports table. */
    forTeacher?: boolean;
    /** Shows the final table at once. */
    still: boolean;
    /** Opens "Build a robot", where that is offered. */
    onbuild?: () => void;
    onreply: (reply?: Reply<Message>) => void;
  }

  const { robots, viewer, forTeacher = false, still, onbuild, onreply }: Props = $props();

  /** The league is played in a moment, then shown day by day in about this many steps. */
  const STEPS = 14;
  const STEP_MS = 700;

  const resting = new SvelteSet<string>();
  const league = $derived(lastLeagueOf(viewer)?.league);
  /** How many match days are shown: all, but while a new league is played out. */
  let playedOutTo = $state(Infinity);
  let done = $state<number>();
  let choosing = $state(false);
  let printing = $state(false);
  let cancel: (() => void) | undefined;

  const entrants = $derived(robots.filter(({ id }) => !resting.has(id)));
  const days = $derived(league?.days.length ?? 0);
  const day = $derived(Math.min(days, playedOutTo));
  const showing = $derived(day < days);
  const headline = $derived.by(() => {
    if (!league) return '';
    if (showing) return t('league.day', { day, days });
    const [first, second] = league.days.at(-1) ?? [];
    const name = first && league.robots[first.robot]?.name;
    return name && second?.rank !== 1 ? t('table.wins', { name }) : t('league.shared');
  });

  async function play(): Promise<void> {
    if (showing) return void (playedOutTo = days);
    cancel?.();
    const control = new AbortController();
    cancel = () => control.abort();
    const request = { ids: entrants.map(({ id }) => id), rounds: LEAGUE_ROUNDS };
    const played = await query('playLeague', request, {
      signal: control.signal,
      onprogress: (progress) => (done = progress.done),
    });
    done = undefined;
    onreply(played.ok ? undefined : played);
    if (played.ok) keepLeague(viewer, forTeacher ? played.value : asSportsTable(played.value));
    playedOutTo = still || !played.ok ? Infinity : 1;
  }

  async function print(): Promise<void> {
    printing = false;
    if (league) onreply(await savePdf(LeagueSheet, { league }, { name: 'roshambo-league' }));
  }

  $effect(() => {
    if (!showing) return;
    const timer = setInterval(() => (playedOutTo += Math.ceil(days / STEPS)), STEP_MS);
    return () => clearInterval(timer);
  });
  onMount(() => () => cancel?.());
</script>

<div class="row">
  <svelte:element this={forTeacher ? 'h2' : 'h1'}>{t('menu.places.league')}</svelte:element>
  <p class="headline" role="status" aria-busy={showing}>{headline}</p>
  <Progress label={t('menu.places.league')} {done} />
  <button onclick={() => (choosing = true)}>
    {t('league.entrants', { count: entrants.length })}
  </button>
  {#if onbuild && robots.length < 2}
    <button class="primary" aria-describedby="league-invite" onclick={onbuild} data-home>
      {t('menu.places.build')}
    </button>
  {:else}
    <button class="primary" onclick={play} data-home>
      {showing ? t('bout.skip') : t('league.play')}
    </button>
  {/if}
</div>

{#if league}
  <LeagueResults {league} {day} sports={!forTeacher} before={lastLeagueOf(viewer)?.before} />
  {#if !showing && playedOutTo < Infinity}<div class="party"><Confetti /></div>{/if}
  {#if forTeacher}
    <div class="row files">
      <button onclick={() => command('showSlides', { slide: 'league' })}>{t('room.slides')}</button>
      <button onclick={async () => onreply(await command('exportLeague'))}>
        {t('league.saveCsv')}
      </button>
      <button onclick={() => (printing = true)}>{t('print.open')}</button>
    </div>
  {/if}
{:else}
  <Felt>
    <div class="crowd" style:--across={Math.ceil(Math.sqrt(2.5 * Math.max(4, entrants.length)))}>
      <p id="league-invite" class="card">
        {entrants.length < 2 ? t('league.needsTwo') : t('league.invite')}
      </p>
      {#each entrants as { id, look }, place (id)}
        <span style:animation-delay="{place * 20}ms"><RobotFace {look} /></span>
      {/each}
    </div>
  </Felt>
{/if}

{#if printing}
  <PrintDialog title={t('print.open')} onclose={() => (printing = false)}>
    <button class="primary" onclick={print} data-home>{t('league.table')}</button>
  </PrintDialog>
{:else if choosing}
  <GalleryDialog
    title={t('league.pick')}
    {robots}
    isOn={({ id }) => !resting.has(id)}
    onpick={({ id }) => resting.delete(id) || resting.add(id)}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  .headline {
    flex: 1 1 8rem;
    font-size: 1.4rem;
    font-weight: 650;
    line-height: 1.1;
    text-align: center;
  }
  .files {
    justify-content: end;
    font-size: 0.85rem;
  }
  .party {
    position: fixed;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }
  .crowd {
    --face: calc(min(80cqw, 150cqh) / var(--across));
    position: absolute;
    inset: var(--gap);
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--face) / 8);
    place-content: center;
  }
  .crowd p {
    width: 100%;
    font-size: min(1.6rem, 4cqw);
    font-weight: 650;
    text-align: center;
  }
  .crowd span {
    animation: pop 300ms backwards;
  }
</style>
