<script lang="ts">
  import type { BugId } from '../../../shared/bug-hunt';

  interface Props {
    bug: BugId;
    /** In a jar. */
    caught: boolean;
  }

  const { bug, caught }: Props = $props();

  const SHELLS: Record<BugId, string> = {
    range: 'var(--loss)',
    once: 'var(--paper)',
    winner: 'var(--scissors)',
    anything: 'var(--win)',
    spelling: 'var(--accent)',
    tie: 'var(--rock)',
  };
</script>

{#snippet eye(x: number, y: number, size: number)}
  <circle cx={x} cy={y} r={size} fill="white" />
  <path d="M{x} {y + 1}h0" stroke-width="7" />
{/snippet}

<svg viewBox="0 0 100 100" aria-hidden="true" data-bug={bug} style:--shell={SHELLS[bug]}>
  <circle cx="50" cy="50" r="50" fill={caught ? 'none' : '#fff3d9'} stroke="none" />
  {#if caught}
    <path class="jar" d="M27 14v5q-13 4-13 16v50q0 12 12 12h48q12 0 12-12V35q0-12-13-16v-5Z" />
    <rect x="22" y="3" width="56" height="12" rx="4" fill="var(--felt)" />
  {/if}
  <g class={{ caught }}>
    <g class="bug">
      <path class="legs" d="M26 52l-13-5m12 18H11m19 11-10 9m54-33 13-5M75 65h14M70 76l10 9" />
      <path d="M42 28q-1-11-9-13m25 13q1-11 9-13" />
      <circle cx="32" cy="15" r="4" fill="var(--shell)" />
      <circle cx="68" cy="15" r="4" fill="var(--shell)" />
      <ellipse cx="50" cy="57" rx="28" ry="31" fill="var(--shell)" />
      <path d="M26 71q24 9 48 0M50 76v12" />
      {#if bug === 'once'}
        <path d="M33 46q6 6 12 0m10 0q6 6 12 0M77 24h9l-9 10h9" />
        <circle cx="50" cy="60" r="4" fill="white" />
      {:else}
        {@render eye(39, 45, bug === 'spelling' ? 6 : 9)}
        {@render eye(61, 45, bug === 'spelling' ? 11 : 9)}
        {#if bug === 'anything'}
          <path d="M35 57h30q-1 14-15 14T35 57Z" fill="var(--ink)" />
          <path d="m41 57 3 6 3-6m6 0 3 6 3-6" fill="white" stroke="none" />
        {:else if bug === 'spelling'}
          <path d="m39 63 5-3 6 5 6-5 5 3" />
        {:else if bug === 'tie'}
          <path d="m31 32 15 6m23-6-15 6M41 62q11 5 19-3" />
        {:else}
          <path d="M41 59q9 9 18 0" />
        {/if}
      {/if}
    </g>
  </g>
</svg>

<style>
  svg {
    flex: none;
    width: var(--bug);
    height: var(--bug);
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  g {
    transform-origin: 50px 54px;
  }
  .jar {
    fill: #e3f6ff;
  }
  .caught {
    transform: translateY(5px) scale(0.78);
    animation: pop 400ms;
  }
  .bug {
    animation: wiggle 250ms 4;
  }
  [data-bug='range'] .bug {
    transform: translateY(8px) scale(0.9, 0.72);
  }
  [data-bug='winner'] .bug {
    transform: translateY(-6px) rotate(180deg);
  }
  [data-bug='tie'] .bug {
    transform: skewX(-10deg);
  }

  @keyframes wiggle {
    25% {
      rotate: -6deg;
    }
    75% {
      rotate: 6deg;
    }
  }
</style>
