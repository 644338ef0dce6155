<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusHome, rescueFocus } from '../input/focus';

  interface Props {
    title: string;
    onclose: () => void;
    /** As it closes, focus goes to the screen's question, and not back to what opened it. */
    homeward?: boolean;
    /** It nearly fills the window, whatever it holds. */
    large?: boolean;
    /** As wide as that, and only as tall as what it holds. */
    wide?: boolean;
    children: Snippet;
  }

  const {
    title,
    onclose,
    homeward = false,
    large = false,
    wide = false,
    children,
  }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    focusHome();
    return () => {
      dialog.close();
      if (homeward) focusHome();
      else opener?.focus();
      rescueFocus();
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    // The screen behind must not hear these keys.
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onclose();
  }
</script>

<dialog
  class={['card', { large, wide }]}
  aria-labelledby={id}
  {onkeydown}
  oncancel={onclose}
  {@attach open}
>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(34rem, 94vw);
    max-height: calc(94vh - var(--keyboard));
    inset-block-end: var(--keyboard);
    margin: auto;
    padding: var(--gap-l);
    box-shadow: var(--lift);
    color: var(--text);
    font-size: 1rem;
    text-align: start;
  }
  .large,
  .wide {
    width: min(50rem, 94vw);
    max-width: none;
  }
  .large {
    height: 94vh;
  }

  dialog::backdrop {
    background: #191736c0;
  }
  h2 {
    font-size: 1.6rem;
  }
</style>
