<script lang="ts">
  import type { AnyShape } from '../../shared/domain';
  import type { Costume } from './costumes';
  import Marks from './Marks.svelte';
  import { boneOf, DIGIT_WIDTHS, pathOf, POSES, WINNING_POSES } from './poses';

  interface Props {
    shape: AnyShape;
    /** Reaches in from the left on a sleeve, and not upright as an icon. */
    arm?: boolean;
    /** Snips or wraps. */
    acting?: boolean;
    costume?: Costume;
  }

  const { shape, arm = false, acting = false, costume }: Props = $props();
  const id = $props.id();

  const OUTLINE = 7;
  const COSTUME_FINGER_WIDTH = 30;
  const ARM_FRAME = '-160 -140 325 260';
  const ICON_FRAMES = {
    rock: '-112 -112 212 238',
    paper: '-140 -164 252 290',
    scissors: '-136 -166 254 292',
    lizard: '-116 -140 270 270',
    spock: '-146 -162 256 290',
  };
</script>

<svg
  viewBox={arm ? ARM_FRAME : ICON_FRAMES[shape]}
  class={{ arm, acting }}
  style:--skin={costume?.skin}
  stroke-width={OUTLINE}
  aria-hidden="true"
>
  {#if costume}
    <marker id="{id}-knuckle" overflow="visible"><Marks marks={costume.knuckle} /></marker>
    <marker id="{id}-tip" overflow="visible" orient="auto"><Marks marks={costume.tip} /></marker>
  {/if}
  <g transform={arm ? 'rotate(86)' : shape === 'lizard' ? 'rotate(58)' : undefined}>
    {#if shape === 'lizard'}
      <path class="throat" d="M-24-40-32-100Q16-60 52-90L50-40Z" />
      <path class="tongue" d="M16-50V-126l-16-21m16 21 16-21" />
    {/if}
    <path class="palm" d="M-74-40H72V22Q72 68 46 84V108H-46V86Q-74 68-74 26Z" />
    {#if costume}
      <Marks marks={costume.palm} />
      {#if arm}<Marks marks={costume.arm} />{/if}
    {:else}
      {#if shape === 'paper'}<path class="crease" d="M-28 12Q2 26 0 60" />{/if}
      {#if arm}<path class="sleeve" d="M-54 118-70 400V900H70V400L54 118Z" />{/if}
    {/if}
    <rect class="cuff" x="-60" y="92" width="120" height="30" rx="12" />
    {#each POSES[shape] as digit, index (index)}
      {const width = DIGIT_WIDTHS[index] ?? 0}
      {const winning = $derived(WINNING_POSES[shape][index] ?? digit)}
      <g style:--pose={pathOf(digit)} style:--winning={pathOf(winning)}>
        <path class="digit outline" stroke-width={width + 2 * OUTLINE} />
        <path class="digit colour" stroke-width={width} />
        {#if costume}
          <path
            class="digit"
            style:--pose={boneOf(digit)}
            style:--winning={boneOf(winning)}
            stroke="none"
            stroke-width={width / COSTUME_FINGER_WIDTH}
            marker-mid="url(#{id}-knuckle)"
            marker-end="url(#{id}-tip)"
          />
        {/if}
      </g>
    {/each}
    {#if shape === 'lizard'}
      <circle cx="-66" cy="-34" r="31" fill="white" />
      <path d="M-64-41h0" stroke-width="29" />
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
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
  .throat {
    fill: var(--ink);
    stroke: none;
  }
  .tongue {
    stroke: #f5455e;
    stroke-width: 15;
  }
  .crease {
    stroke-opacity: 0.3;
  }
  .digit {
    d: var(--pose);
  }
  .outline {
    stroke-linecap: butt;
  }
  .colour {
    stroke: var(--skin);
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
