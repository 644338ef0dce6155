<script lang="ts">
  import { english, message } from '../../../shared/i18n';
  import Icon from '../Icon.svelte';
  import { t } from '../language.svelte';
  import { capitalOf, faceOf, joined, pagesOf } from './pages';

  interface Props {
    field: HTMLInputElement;
    onclose: () => void;
  }

  const { field, onclose }: Props = $props();

  const LATIN = english.text(message('keyboard.letters'));

  const beforeCaret = (): string => field.value.slice(0, field.selectionStart ?? 0);
  const startsWord = (): boolean => /(^|[ -])$/.test(beforeCaret());

  let board: HTMLElement;
  let height = $state(0);
  let turns = $state(0);
  let capital = $state(startsWord());

  const pages = $derived(pagesOf(t('keyboard.letters'), LATIN, field.inputMode === 'numeric'));
  const rows = $derived(pages[turns % pages.length] ?? []);
  const nextKeys = $derived(pages[(turns + 1) % pages.length]?.[0]?.slice(0, 3) ?? []);
  const hasCapitals = $derived(rows.flat().some((key) => capitalOf(key) !== key));

  /** Editing as a key does keeps the caret, the field's limit and its events. */
  function edit(command: 'insertText' | 'delete', text?: string): void {
    field.focus();
    document.execCommand(command, false, text);
    capital = startsWord();
  }

  function type(key: string): void {
    const letter = joined(beforeCaret(), key);
    if (letter) edit('delete');
    edit('insertText', letter ?? key);
  }

  function enter(): void {
    // A field reports its change as it loses focus.
    field.blur();
    field.focus();
    if (field.form) field.form.requestSubmit();
    else onclose();
    capital = true;
  }

  /** By the click, and not by the loss of focus, so that the page never moves under a finger. */
  function closeIfOutside(click: MouseEvent): void {
    // The field's own button does what the Enter key here does, and that leaves the keyboard up.
    const button = (click.target as Element).closest('button');
    if (field.form && button?.type === 'submit' && button.form === field.form) capital = true;
    else if (click.target !== field && !click.composedPath().includes(board)) onclose();
  }

  $effect(() => {
    board.showPopover();
    const { style } = document.documentElement;
    style.setProperty('--keyboard', `${height}px`);
    field.scrollIntoView({ block: 'nearest' });
    return () => style.removeProperty('--keyboard');
  });
</script>

<svelte:window onclickcapture={closeIfOutside} onkeydowncapture={onclose} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it leaves the focus in the field) -->
<div
  class="board"
  popover="manual"
  role="group"
  aria-label={t('keyboard.title')}
  bind:this={board}
  bind:offsetHeight={height}
  onmousedown={(event) => event.preventDefault()}
>
  {#each rows as row (row)}
    <div>
      {#each row as small (small)}
        {const key = $derived(capital ? capitalOf(small) : small)}
        <button type="button" tabindex="-1" onclick={() => type(key)}>{faceOf(key)}</button>
      {/each}
    </div>
  {/each}
  <div class="controls">
    <button type="button" tabindex="-1" title={t('keyboard.more')} onclick={() => (turns += 1)}>
      {nextKeys.map(faceOf).join('')}
    </button>
    {#if hasCapitals}
      <button
        type="button"
        tabindex="-1"
        class={{ primary: capital }}
        aria-label={t('keyboard.shift')}
        aria-pressed={capital}
        onclick={() => (capital = !capital)}
      >
        <Icon name="shift" />
      </button>
    {/if}
    {@render control('space', () => type(' '))}
    {@render control('erase', () => edit('delete'))}
    {@render control('enter', enter)}
    {@render control('down', onclose)}
  </div>
</div>

{#snippet control(name: 'space' | 'erase' | 'enter' | 'down', onclick: () => void)}
  <button
    type="button"
    tabindex="-1"
    class={[name, { tinted: name === 'enter' }]}
    data-tint="win"
    aria-label={t(`keyboard.keys.${name}`)}
    {onclick}
  >
    <Icon {name} />
  </button>
{/snippet}

<style>
  .board {
    inset: auto 0 0;
    width: auto;
    max-height: 60vh;
    padding: 0.2rem var(--gap-s) var(--gap-s);
    border: 0;
    border-top: var(--border);
    background: var(--faint);
    /* Keys keep their places in every language. */
    direction: ltr;
  }
  .board > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    justify-content: center;
    margin-top: 0.25rem;
  }
  button {
    flex: 1 1 0;
    max-width: 4rem;
    padding: 0;
    border-width: 0.1rem;
    border-radius: 0.5rem;
    box-shadow: none;
    font-size: 1.3rem;
    white-space: nowrap;
  }
  .controls button {
    max-width: 5.5rem;
    font-size: 1.05rem;
  }
  .controls .space {
    flex-grow: 3;
    max-width: 14rem;
  }
</style>
