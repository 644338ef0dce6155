<script lang="ts">
  import type { CostumeName } from './costumes';
  import Marks from './Marks.svelte';
  import { SCENES } from './scenes';

  interface Props {
    costume: CostumeName;
  }

  const { costume }: Props = $props();
  const { sky, marks } = $derived(SCENES[costume]);
</script>

<svg
  viewBox="0 0 1600 600"
  preserveAspectRatio="xMidYMid slice"
  style:background={sky}
  aria-hidden="true"
>
  <Marks {marks} />
  <rect width="1600" height="600" />
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  /* Dusk, for the dark theme. */
  rect {
    fill: light-dark(transparent, #1917362e);
  }
  @media (forced-colors: active) {
    svg {
      display: none;
    }
  }
</style>
