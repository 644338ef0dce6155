<script lang="ts" module>
  /** An attachment for a line. It scrolls the box alone: the page must stay where the player is. */
  export function centre(line: HTMLElement): void {
    const box = line.closest('.code-box');
    box?.scrollTo({ top: line.offsetTop - (box.clientHeight - line.offsetHeight) / 2 });
  }
</script>

<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  const { children, ...attributes }: HTMLAttributes<HTMLDivElement> = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="code-box" dir="ltr" tabindex="0" {...attributes}>{@render children?.()}</div>

<style>
  div {
    position: relative;
    flex: 1 1 10rem;
    min-height: 10rem;
    padding-block: var(--gap-s);
    overflow-y: auto;
    container-type: size;
    border: var(--border);
    border-radius: var(--radius);
    background: var(--code);
    scrollbar-color: #8f89d6 transparent;
    scrollbar-width: thin;
  }
</style>
