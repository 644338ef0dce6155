<!-- Hands that illustrate the words beside them, and so say nothing themselves. -->
<script lang="ts">
  import type { Shape } from '../../shared/domain';
  import ShapeIcon from './ShapeIcon.svelte';

  interface Props {
    shapes?: readonly Shape[];
  }

  const { shapes }: Props = $props();
</script>

{#if shapes}
  <span aria-hidden="true">
    {#each shapes as shape, place (place)}<ShapeIcon {shape} />{/each}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    vertical-align: middle;
  }
</style>
