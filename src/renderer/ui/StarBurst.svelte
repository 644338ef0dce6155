<script lang="ts">
  import { t } from './language.svelte';

  const RAYS = Array.from({ length: 12 }, (_, ray) => ray * 30);
</script>

<!-- It fills the table that holds it. -->
<div class="burst">
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    {#each RAYS as angle (angle)}<path
        class="ray"
        d="M0 0-7-66h14Z"
        transform="rotate({angle})"
      />{/each}
    <path class="star" d="m0-44 13 27 30 4-22 21 5 30L0 24l-26 14 5-30-22-21 30-4Z" />
    <path d="M-14-3q4-6 8 0M6-3q4-6 8 0" />
    <path class="mouth" d="M-8 5H8q0 10-8 10T-8 5Z" />
  </svg>
  <p class="card primary">{t('ladder.star')}</p>
</div>

<style>
  .burst {
    position: absolute;
    z-index: 1;
    /* Clear of the verdict, at the foot of the table. */
    inset: 0 0 16%;
    display: grid;
    place-content: center;
    justify-items: center;
    pointer-events: none;
  }
  svg {
    width: min(52cqh, 40cqw);
    overflow: visible;
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
    --spin: -200deg;
    animation: arrive 800ms 450ms backwards;
  }
  .ray {
    fill: #fff8;
    stroke: none;
  }
  .star {
    fill: var(--accent);
  }
  .mouth {
    fill: white;
  }
  p {
    position: relative;
    padding: 0.1em 0.6em;
    font-size: min(1.8rem, 5cqw, 9cqh);
    font-weight: 650;
    animation: arrive 300ms 900ms backwards;
  }
  /* A small table has room for the star alone. */
  @container (height < 9rem) or (width < 24rem) {
    p {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      transform: scale(0) rotate(var(--spin, 0deg));
    }
    65% {
      transform: scale(1.2) rotate(calc(var(--spin, 0deg) / -20));
    }
  }
</style>
