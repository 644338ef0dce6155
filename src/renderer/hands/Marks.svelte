<svelte:options namespace="svg" />

<script lang="ts">
  import type { Mark } from './drawing';

  interface Props {
    marks?: readonly Mark[];
  }

  const { marks = [] }: Props = $props();
</script>

{#each marks as mark (mark)}
  <path d={mark.d} fill={mark.fill} stroke={mark.stroke} stroke-width={mark.strokeWidth} />
{/each}
