<script lang="ts">
  import type { Shape } from '../../shared/words';
  import { DIGIT_WIDTHS, pathOf, POSES, WINNING_POSES } from './poses';

  interface Props {
    shape: Shape;
    /** Reaches in from the left on a sleeve, and not upright as an icon. */
    arm?: boolean;
    /** Snips or wraps. */
    acting?: boolean;
  }

  const { shape, arm = false, acting = false }: Props = $props();

  const OUTLINE = 14;
</script>

<svg
  viewBox={arm ? '-160 -150 340 280' : '-140 -178 264 304'}
  class={{ arm, acting }}
  aria-hidden="true"
>
  <g transform={arm ? 'rotate(78)' : undefined}>
    <path
      class="palm"
      d="M-69 -30 Q-69 -46 -50 -46 L40 -42 Q68 -40 68 -20 L68 26 Q68 66 44 84 L44 108 L-44 108 L-44 86 Q-69 68 -69 30 Z"
    />
    <path class={['crease', { shown: shape === 'paper' }]} d="M-30 14 Q0 26 -2 58" />
    {#if arm}<path class="sleeve" d="M-52 118 L-62 340 L62 340 L52 118 Z" />{/if}
    <rect class="cuff" x="-58" y="92" width="116" height="30" rx="12" />
    {#each POSES[shape] as digit, index (index)}
      {#each ['outline', 'colour'] as const as layer (layer)}
        <path
          class="digit {layer}"
          stroke-width={(DIGIT_WIDTHS[index] ?? 0) + (layer === 'outline' ? OUTLINE : 0)}
          style:d={pathOf(digit, layer)}
          style:--winning={acting ? pathOf(WINNING_POSES[shape][index] ?? digit, layer) : undefined}
        />
      {/each}
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .palm,
  .sleeve,
  .cuff,
  .crease {
    stroke-width: 7;
  }
  .palm {
    fill: var(--skin);
  }
  .sleeve {
    fill: var(--sleeve);
  }
  .cuff {
    fill: var(--cuff, white);
  }
  .digit,
  .crease {
    fill: none;
  }
  .colour {
    stroke: var(--skin);
  }
  .crease {
    opacity: 0;
  }
  .crease.shown {
    opacity: 0.3;
  }

  .arm .digit {
    transition: d 130ms ease-out;
  }
  .acting .digit {
    animation: act var(--act-timing, 0s);
  }

  @keyframes act {
    35%,
    65% {
      d: var(--winning);
    }
  }
</style>
