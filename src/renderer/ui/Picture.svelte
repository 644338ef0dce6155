<script lang="ts">
  import { partsOf, type PlayerPicture } from '../../shared/pictures';
  import { PARTS } from './drawings';

  interface Props {
    picture: PlayerPicture;
    /** It stands in a line of text, with a name after it. */
    beforeName?: boolean;
  }

  const { picture, beforeName = false }: Props = $props();

  const BACKGROUNDS = ['#fff8e8', '#ffe680', '#a8e0ff', '#b5f0c4', '#ffc4dd', '#d8c4ff'];

  const { drawing, set } = $derived(partsOf(picture));
</script>

<svg class={{ beforeName }} viewBox="-4 -4 56 56" aria-hidden="true" data-picture={picture}>
  <rect x="-3" y="-3" width="54" height="54" rx="12" fill={BACKGROUNDS[set - 1]} />
  {#each PARTS[drawing] as [fill, d], index (index)}<path {fill} {d} />{/each}
  {#if set > 1}
    <circle cx="42" cy="42" r="9" fill="white" />
    <text x="42" y="47.5">{set}</text>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--picture, 1.5em);
    height: var(--picture, 1.5em);
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  .beforeName {
    --picture: var(--name-picture, 1.15em);
    margin-block: -0.15em;
    margin-inline-end: 0.25em;
  }
  text {
    fill: var(--ink);
    font-size: 16px;
    font-weight: 700;
    stroke: none;
    text-anchor: middle;
  }
</style>
