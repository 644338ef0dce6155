<script lang="ts">
  import { SHAPES } from '../../shared/domain';

  /** Multiples of an irrational number scatter evenly, so no random numbers are needed. */
  const PIECES = Array.from({ length: 27 }, (_, index) => ({
    left: ((index * 0.618034) % 1) * 100,
    delay: ((index * 0.414214) % 1) * 700,
    tint: SHAPES[index % 3],
  }));
</script>

{#each PIECES as { left, delay, tint } (left)}
  <i data-tint={tint} style:left="{left}%" style:animation-delay="{delay}ms"></i>
{/each}

<style>
  i {
    position: absolute;
    z-index: 3;
    top: -2rem;
    width: 0.8rem;
    height: 1.2rem;
    border: 0.1rem solid var(--ink);
    border-radius: 0.2rem;
    background: var(--tint);
    animation: fall 1.6s ease-in;
    pointer-events: none;
  }

  @keyframes fall {
    to {
      transform: translateY(85vh) rotate(600deg);
    }
  }
</style>
