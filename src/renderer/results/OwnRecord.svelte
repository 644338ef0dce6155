<script lang="ts">
  import { SHAPES } from '../../shared/domain';
  import { RUNGS, WAYS_TO_WIN } from '../../shared/robots';
  import { Live } from '../app/live.svelte';
  import Hand from '../hands/Hand.svelte';
  import { number, t, text } from '../ui/language.svelte';
  import Progress from '../ui/Progress.svelte';
  import RichText from '../ui/RichText.svelte';
  import RobotFace from '../ui/RobotFace.svelte';

  interface Props {
    name: string;
    onstatistics: () => void;
  }

  const { name, onstatistics }: Props = $props();

  const MAX_STARS = RUNGS.length * WAYS_TO_WIN.length;

  const live = new Live('ownRecord');
  const record = $derived(live.value);
</script>

<div class="row top">
  <h1>{t('record.title', { name })}</h1>
  <p role="status">
    {#if record}{t('record.rounds', { rounds: record.rounds })}{:else if live.problem}{text(
        live.problem,
      )}{/if}
  </p>
  <Progress label={t('results.counting')} done={live.done} />
  <button class="primary" onclick={onstatistics} data-home>{t('record.statistics')}</button>
</div>

{#if record}
  {const { matches, won, favourite, stars, noticed } = $derived(record)}
  <div class="cards">
    <section class="card tinted" data-tint="win">
      <h2>{t('record.matches')}</h2>
      <strong class="picture">{number(matches)}</strong>
      <p>{matches > 0 ? t('record.won', { won, matches }) : t('record.noMatches')}</p>
    </section>
    <section class="card">
      <h2>{t('record.favourite')}</h2>
      <div class={['picture', { faint: !favourite }]}>
        {#each favourite ? [favourite.shape] : SHAPES as shape (shape)}
          <span class="hand" data-tint={shape}><Hand {shape} /></span>
        {/each}
        {#if favourite}<b>{t(`shapes.${favourite.shape}`)}</b>{/if}
      </div>
      <p>{favourite ? t('record.picked', favourite) : t('record.noFavourite')}</p>
    </section>
    <section class="card">
      <h2>{t('record.stars')}</h2>
      <div class="picture stars" aria-hidden="true">
        {#each { length: MAX_STARS }, place (place)}
          <svg viewBox="0 0 24 24" class={{ won: place < stars }}>
            <path d="m12 2 3 7 7 .6-5.4 4.8 1.7 7.3-6.3-4-6.3 4 1.7-7.3L2 9.6 9 9Z" />
          </svg>
        {/each}
      </div>
      <p>{t('record.starsOf', { stars, most: MAX_STARS })}</p>
    </section>
    <section class="card">
      <h2>{t('record.noticed')}</h2>
      <div class="picture face"><RobotFace look={{ face: 'seer', colour: 'purple' }} /></div>
      {#each noticed as line, index (index)}<p><RichText message={line} /></p>{:else}
        <p>{t('record.notMet')}</p>
      {/each}
    </section>
  </div>
{/if}

<style>
  .top p {
    flex: 1 1 10rem;
    font-size: 1.15rem;
  }
  .cards {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(18rem, 40%)), 1fr));
    gap: var(--gap);
  }
  section {
    display: flex;
    flex-direction: column;
    gap: var(--gap-s);
    align-items: center;
    justify-content: center;
    font-size: 1.15rem;
    text-align: center;
  }
  .picture {
    --size: clamp(4rem, 17vh, 9rem);
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    align-items: center;
    justify-content: center;
  }
  strong {
    font-size: var(--size);
    line-height: 1;
  }
  b {
    font-size: 2rem;
  }
  .hand {
    --skin: var(--tint);
    height: var(--size);
    aspect-ratio: 0.87;
  }
  .faint {
    opacity: 0.45;
  }
  .stars {
    gap: 0;
    max-width: calc(3.5 * var(--size) + 1px);
  }
  svg {
    width: calc(var(--size) / 2);
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
  }
  .won {
    fill: #ffc933;
  }
  .face {
    --face: calc(0.8 * var(--size));
  }
</style>
