<script lang="ts">
  import type { HandColour } from '../../shared/settings';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import RobotFace from '../ui/RobotFace.svelte';
  import type { MenuEntry } from './menu';

  interface Props {
    of: MenuEntry;
    friendColour?: HandColour;
  }

  const { of, friendColour }: Props = $props();
</script>

<span class="picture" aria-hidden="true">
  {#if of === 'classic'}
    <span class="fan">
      <ShapeIcon shape="rock" /><ShapeIcon shape="paper" /><ShapeIcon shape="scissors" />
    </span>
  {:else if of === 'friend'}
    <span class="pair">
      <span class="own"><ShapeIcon shape="scissors" /></span>
      <span class="own mirrored" data-skin={friendColour}><ShapeIcon shape="paper" /></span>
    </span>
  {:else if of === 'match'}
    <span class="pair">
      <span class="own"><ShapeIcon shape="rock" /></span>
      <RobotFace look={{ face: 'seer', colour: 'purple' }} />
    </span>
  {:else if of === 'numbers' || of === 'integer'}
    <b>{of === 'numbers' ? '012' : '-7?'}</b>
  {:else}
    <svg viewBox="0 0 48 48">
      {#if of === 'luck'}
        <g transform="rotate(-10 24 24)">
          <rect x="7" y="7" width="34" height="34" rx="8" fill="var(--win)" />
          <path d="M16 16h0m16 0h0M24 24h0M16 32h0m16 0h0" stroke-width="6" />
        </g>
      {:else if of === 'ladder'}
        <path d="M3 44V32h14V21h14V10h14v34Z" fill="var(--paper)" />
        <path d="M5 22 19 7m-9 0h9v9" fill="none" stroke="currentColor" />
      {:else if of === 'build'}
        <path d="M24 14V7M3 24v9m42-9v9" stroke="currentColor" />
        <circle cx="24" cy="6" r="4" fill="var(--loss)" />
        <rect x="7" y="14" width="34" height="29" rx="7" fill="var(--robot)" />
        <path d="M17 25h0m14 0h0" stroke-width="7" />
        <path d="M17 34q7 4 14 0" fill="none" />
      {:else if of === 'league'}
        <path d="M2 44V28h15v16Zm29 0V33h15v11Z" fill="var(--scissors)" />
        <path d="M17 44V21h14v23ZM16 15 14 4l6 4 4-5 4 5 6-4-2 11Z" fill="var(--rock)" />
      {:else if of === 'knockout'}
        <path d="M12 10H4q0 13 11 14m21-14h8q0 13-11 14" fill="none" stroke="currentColor" />
        <path d="M12 5h24v13q0 11-8 13v6h7v7H13v-7h7v-6q-8-2-8-13Z" fill="var(--accent)" />
      {:else if of === 'results'}
        <path d="M5 43V24h12v19Z" fill="var(--rock)" />
        <path d="M18 43V6h12v37Z" fill="var(--paper)" />
        <path d="M31 43V16h12v27Z" fill="var(--scissors)" />
      {:else if of === 'code'}
        <path
          d="m19 10-4-6m14 6 4-6M10 24l-6-4m5 12H3m9 7-5 5m31-20 6-4m-5 12h6m-9 7 5 5"
          stroke="currentColor"
        />
        <circle cx="24" cy="16" r="8" fill="var(--robot)" />
        <ellipse cx="24" cy="31" rx="15" ry="14" fill="var(--loss)" />
        <path d="M24 17v28" />
        <path d="M17 28h0m14 0h0M18 36h0m12 0h0" stroke-width="4.5" />
      {:else if of === 'lab'}
        <path d="M17 5h14-2v14l12 19q2 5-3 5H10q-5 0-3-5l12-19V5Z" fill="white" />
        <path d="M13 29h22l6 9q2 5-3 5H10q-5 0-3-5Z" fill="var(--win)" />
      {:else}
        <path d="M6 43V5h22v38Z" fill="var(--loss)" />
        <path d="M21 25h0" stroke-width="5" />
        <path d="M33 24h12m-5-6 6 6-6 6" fill="none" stroke="currentColor" />
      {/if}
    </svg>
  {/if}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
  }
  .picture {
    min-width: var(--picture);
    height: var(--picture);
  }
  .pair {
    --icon: min(0.85 * var(--picture), max(9cqw, 8vh));
    --face: var(--icon);
  }
  .fan {
    --icon: min(0.72 * var(--picture), max(7cqw, 6.5vh));
  }
  .fan > :global(:first-child) {
    rotate: -14deg;
    translate: 8% 10%;
  }
  .fan > :global(:last-child) {
    rotate: 14deg;
    translate: -8% 6%;
  }
  .pair,
  .fan {
    direction: ltr;
  }
  .own {
    --icon-skin: var(--skin);
  }
  .mirrored {
    scale: -1 1;
  }
  b {
    direction: ltr;
    font-size: calc(0.52 * var(--picture));
    white-space: nowrap;
  }
  svg {
    width: var(--picture);
    stroke: var(--ink);
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
