<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    children: Snippet;
  }

  const { children }: Props = $props();
</script>

<div class="felt"><div class="surface">{@render children()}</div></div>

<style>
  .felt {
    position: relative;
    /* Drawn last, or all that follows would change layers as the hands begin to move. */
    z-index: 1;
    /* A narrow table must be taller, because its labels wrap. */
    flex: 1 0 max(10 * var(--unit), 24 * var(--unit) - 45vw);
    overflow: clip;
    container-type: size;
    border: var(--border);
    border-radius: calc(2 * var(--radius));
    background: var(--felt);
  }

  /* What changes in here lays out and repaints nothing outside. A flex item can't promise that. */
  .surface {
    position: absolute;
    inset: 0;
    contain: strict;
  }

  .felt::before {
    content: '';
    position: absolute;
    top: 50%;
    left: 50%;
    width: 116cqmin;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--felt-ring);
    translate: -50% -50%;
  }
</style>
