<script lang="ts">
  import type { Snippet } from 'svelte';
  import { arrowStep, moveFocus } from '../input/focus';

  interface Props {
    /** As many in a row as fit, and not three. */
    many?: boolean;
    label: string;
    children: Snippet;
  }

  const { many = false, label, children }: Props = $props();

  /** Up and down move by a whole row. */
  function walk(tiles: HTMLElement): void {
    tiles.addEventListener('keydown', (event) => {
      const step = arrowStep(event, tiles);
      if (!step || !(event.target instanceof HTMLButtonElement)) return;
      event.preventDefault();
      const { gridTemplateColumns } = getComputedStyle(tiles);
      const stride = /Up|Down/.test(event.key) ? gridTemplateColumns.split(' ').length : 1;
      moveFocus(step * stride, tiles, 'button');
    });
  }
</script>

<!-- As an application, so that a screen reader leaves the arrow keys to it. -->
<div role="application">
  <div role="group" aria-label={label} class={['tiles', { many }]} {@attach walk}>
    {@render children()}
  </div>
</div>

<style>
  .tiles {
    --flow: column;
    --picture: min(2.5em, 6.5vw);
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--gap-s);
    font-size: 0.9rem;
    text-align: center;
  }
  .many {
    grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
  }
  div :global(button) {
    padding: 0.2em 0.3em;
  }
</style>
