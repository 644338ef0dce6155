<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  interface Props {
    /** The part of the window that it frames. */
    area: DOMRect;
    label: string;
    /** With an icon the label is shown, in the middle. Without, the buttons inside say it all. */
    icon?: 'back' | 'play' | 'hidden';
    onclick: () => void;
  }

  const { area, label, icon, onclick }: Props = $props();
</script>

<!-- A stop of the scan that is not one of the screen's own: a group to go into, or the way back. -->
<button
  class={{ veiled: icon }}
  tabindex="-1"
  aria-label={label}
  data-cue
  style:top="{area.top}px"
  style:left="{area.left}px"
  style:width="{area.width}px"
  style:height="{area.height}px"
  {onclick}
  {@attach (button) => button.focus({ preventScroll: true })}
>
  {#if icon}<span class="card primary"><Icon name={icon} />{label}</span>{/if}
</button>

<style>
  button {
    position: fixed;
    z-index: 10;
    max-width: none;
    padding: 0;
    border: 0;
    background: color-mix(in srgb, var(--focus) 12%, transparent);
    box-shadow: none;
    pointer-events: none;
  }
  .veiled {
    background: color-mix(in srgb, var(--table) 70%, transparent);
  }
  span {
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding-block: 0.2em;
    overflow-wrap: normal;
  }
  span,
  span :global(svg) {
    min-width: min-content;
  }
</style>
