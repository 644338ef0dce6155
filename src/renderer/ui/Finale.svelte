<script lang="ts">
  import { RUNG_LOOKS, RUNGS } from '../../shared/robots';
  import { t } from './language.svelte';
  import RobotFace from './RobotFace.svelte';

  interface Props {
    /** The player, or their robot. */
    champion: string;
  }

  const { champion }: Props = $props();
</script>

<!-- The top of the ladder: every robot turns out to cheer. It fills the table that holds it. -->
<div class="finale">
  <svg viewBox="0 0 100 64" aria-hidden="true">
    <path d="M14 58 5 16l25 17L50 6l20 27 25-17-9 42Z" />
    <circle cx="50" cy="43" r="7" fill="var(--loss)" />
    <circle cx="28" cy="46" r="4.5" fill="var(--paper)" />
    <circle cx="72" cy="46" r="4.5" fill="var(--win)" />
  </svg>
  <p class="card primary"><strong><bdi>{champion}</bdi></strong>{t('ladder.finale')}</p>
  <div class="crowd">
    {#each RUNGS as rung, place (rung)}
      <span style:--place={place}><RobotFace look={RUNG_LOOKS[rung]} mood="win" /></span>
    {/each}
  </div>
</div>

<style>
  .finale {
    /* The last round is seen first. */
    --start: 1.1s;
    position: absolute;
    z-index: 3;
    inset: 0;
    display: grid;
    gap: 2cqh;
    place-content: space-evenly center;
    justify-items: center;
    padding-inline: var(--gap);
    background: repeating-conic-gradient(at 50% 20%, #3b2f8f 0 10deg, #5b4bc4 0 20deg);
    animation: appear 400ms var(--start) backwards;
  }
  svg {
    height: 27cqh;
    fill: var(--accent);
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linejoin: round;
    animation: land 800ms calc(var(--start) + 200ms) backwards;
  }
  p {
    display: grid;
    padding: 0.1em 1em 0.3em;
    font-size: min(3cqw, 6cqh);
    font-weight: 600;
    text-align: center;
  }
  strong {
    font-size: 1.9em;
    line-height: 1.1;
  }
  .crowd {
    --face: min(12cqw, 28cqh);
    display: flex;
    gap: 1cqw;
  }
  span {
    display: flex;
    animation: hop 600ms calc(var(--start) + var(--place) * 90ms) 5;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes land {
    from {
      translate: 0 -40cqh;
      rotate: -25deg;
    }
    60% {
      translate: 0 3cqh;
    }
  }
  @keyframes hop {
    40% {
      translate: 0 -18%;
    }
  }
</style>
