<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    children: Snippet;
  }

  const { children }: Props = $props();
</script>

<!-- What replaces the window's content goes as one piece. Orca is silent about the new focus
     unless the piece that it hears of going is the one that held the old. -->
<div class="stack" role="group">{@render children()}</div>

<style>
  div {
    flex: 1;
  }
</style>
