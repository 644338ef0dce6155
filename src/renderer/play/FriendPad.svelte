<script lang="ts" generics="S extends AnyShape">
  import { on } from 'svelte/events';
  import type { AnyShape, Side } from '../../shared/domain';
  import type { HandColour } from '../../shared/settings';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { inTurn } from '../input/keyboard';
  import { t } from '../ui/language.svelte';
  import PictureOf from '../ui/PictureOf.svelte';

  interface Props {
    side: Side;
    name: string;
    colour: HandColour;
    shapes: readonly S[];
    keys: readonly string[];
    ready: boolean;
    onpick: (shape: S) => void;
  }

  const { side, name, colour, shapes, keys, ready, onpick }: Props = $props();

  /** Two fingers on the screen make no click, so a pick is taken as the finger lands. */
  function touched(event: TouchEvent, shape: S): void {
    event.preventDefault();
    inTurn(() => onpick(shape));
  }
</script>

<!-- The switches and the gamepads find a side’s buttons by these data attributes. -->
<div role="group" aria-label={name} data-side={side} data-ready={ready || undefined}>
  <p aria-hidden="true"><i data-skin={colour}></i><PictureOf {name} /><bdi>{name}</bdi></p>
  {#each shapes as shape, index (shape)}
    <button
      class="tinted"
      data-tint={shape}
      onclick={() => onpick(shape)}
      {@attach (button) =>
        on(button, 'touchstart', (event) => touched(event, shape), { passive: false })}
    >
      <ShapeIcon {shape} />
      <kbd aria-hidden="true">{keys[index]}</kbd>
      <span>{t(`shapes.${shape as AnyShape}`)}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: auto 1fr / repeat(6, 1fr);
    grid-auto-rows: 1fr;
    gap: calc(var(--gap-s) / 2);
    /* In the order of the keys, in every language. */
    direction: ltr;
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    contain: inline-size;
    font-weight: 650;
    padding-bottom: 0.2em;
    line-height: 1.15;
  }
  i {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    border: 0.1em solid var(--edge);
    border-radius: 50%;
    background: var(--skin);
  }
  bdi {
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* No button looks pressed or pointed at: that would give the pick away. */
  div button.tinted {
    --icon: calc(2.4 * var(--unit));
    --icon-skin: white;
    flex-wrap: wrap;
    gap: 0 0.2rem;
    padding: 0.2rem 0.1rem;
    box-shadow: var(--lift);
    filter: none;
    font-size: 0.75rem;
    translate: none;
    -webkit-tap-highlight-color: transparent;
  }
  button {
    grid-column-end: span 2;
  }
  /* Lizard and Spock sit on the row above, as their keys do. */
  [data-tint='lizard'] {
    grid-row: 2;
    grid-column-start: 2;
  }
  [data-tint='spock'] {
    grid-row: 2;
    grid-column-start: 4;
  }
  [data-ready] button {
    --tint: var(--draw);
  }
  span {
    flex-basis: 100%;
  }
  kbd {
    font-size: min(1rem, 1.4 * var(--unit));
    line-height: 1.1;
  }
</style>
