<script lang="ts">
  import type { AnyShape } from '../../shared/domain';
  import ShapeIcon from './ShapeIcon.svelte';

  interface Props {
    /** Each winner with a shape that it beats. */
    wins: readonly (readonly [winner: AnyShape, loser: AnyShape])[];
  }

  const { wins }: Props = $props();

  /** In hundredths of the picture's width. */
  const RADIUS = 35;
  const CLEARANCE = 15.5;

  const shapes = $derived([...new Set(wins.map(([winner]) => winner))]);
  /** Three shapes leave the bottom of their circle empty. */
  const height = $derived(shapes.length === 3 ? 83 : 95);

  function placeOf(shape: AnyShape): { x: number; y: number } {
    const angle = (2 * Math.PI * shapes.indexOf(shape)) / shapes.length;
    return { x: 50 + RADIUS * Math.sin(angle), y: 50 - RADIUS * Math.cos(angle) };
  }

  function arrowOf(winner: AnyShape, loser: AnyShape): { d: string; transform: string } {
    const from = placeOf(winner);
    const to = placeOf(loser);
    const tip = Math.hypot(to.x - from.x, to.y - from.y) - CLEARANCE;
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return {
      d: `M${CLEARANCE} -1.6H${tip - 6}V-4.6L${tip} 0l-6 4.6V1.6H${CLEARANCE}Z`,
      transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
    };
  }
</script>

<!-- An arrow in the winner's colour points at what it beats. The words beside it say the same. -->
<div aria-hidden="true" style:aspect-ratio={100 / height}>
  <svg viewBox="0 0 100 {height}">
    {#each wins as [winner, loser] (winner + loser)}
      <path data-tint={winner} {...arrowOf(winner, loser)} />
    {/each}
  </svg>
  {#each shapes as shape (shape)}
    {const { x, y } = $derived(placeOf(shape))}
    <span class="tinted" data-tint={shape} style:left="{x}cqw" style:top="{y}cqw">
      <ShapeIcon {shape} />
    </span>
  {/each}
</div>

<style>
  div {
    position: relative;
    flex: none;
    width: min(11 * var(--unit), 100%);
    margin-inline: auto;
    container-type: inline-size;
  }
  svg {
    display: block;
  }
  path {
    fill: var(--tint);
    stroke: var(--text);
    stroke-linejoin: round;
  }
  span {
    --icon: 23cqw;
    --icon-skin: white;
    position: absolute;
    display: grid;
    place-content: center;
    width: 30cqw;
    height: 30cqw;
    border: 1cqw solid var(--ink);
    border-radius: 50%;
    translate: -50% -50%;
  }
</style>
