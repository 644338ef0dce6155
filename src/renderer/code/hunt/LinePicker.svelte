<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OpenBug } from '../../../shared/bug-hunt';
  import type { Listing } from '../../../shared/code';
  import { t } from '../../ui/language.svelte';
  import CodeBox from '../CodeBox.svelte';
  import { lineInWords } from '../line-in-words';
  import Tokens from '../Tokens.svelte';

  interface Props {
    listing: Listing;
    /** The lines that were pointed to in vain. From 1. */
    cleared: readonly number[];
    suspects: OpenBug['suspects'];
    onpoint: (line: number) => void;
    /** More buttons. */
    children: Snippet;
  }

  const { listing, cleared, suspects, onpoint, children }: Props = $props();
  const id = $props.id();

  const lines = $derived(listing.flatMap((tokens, index) => (tokens.length ? [index + 1] : [])));
  // None at first: Orca takes a selected line for the focus, wherever that really is.
  let chosen = $state<number>();

  const focusLine = (line?: number): void => document.getElementById(`${id}-${line}`)?.focus();

  function onkeydown(event: KeyboardEvent): void {
    if (!chosen) return;
    const place = lines.indexOf(chosen);
    const places = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0, End: lines.length - 1 };
    if (event.key === 'Enter' || event.key === ' ') onpoint(chosen);
    else if (event.key in places) focusLine(lines[places[event.key as keyof typeof places]]);
    else return;
    event.preventDefault();
  }
</script>

<CodeBox role="listbox" aria-label={t('hunt.pickLine')} tabindex={-1} {onkeydown}>
  {#each lines as line (line)}
    {const isCleared = $derived(cleared.includes(line))}
    <div
      id="{id}-{line}"
      class={{
        apart: !lines.includes(line - 1) && line > 1,
        suspect: suspects && line >= suspects.first && line <= suspects.last,
      }}
      role="option"
      aria-selected={line === chosen}
      aria-label="{lineInWords(listing, line)} {isCleared ? t('hunt.cleared') : ''}"
      tabindex={line === (chosen ?? 1) ? 0 : -1}
      onfocus={() => (chosen = line)}
      ondblclick={() => onpoint(line)}
    >
      <Tokens tokens={listing[line - 1] ?? []} {line} />
      {#if isCleared}<b class="tinted" data-tint="draw" dir="auto">{t('hunt.cleared')}</b>{/if}
    </div>
  {/each}
</CodeBox>
<div class="row">
  <button class={{ primary: chosen }} onclick={() => (chosen ? onpoint(chosen) : focusLine(1))}>
    {chosen ? t('hunt.point', { line: chosen }) : t('hunt.pickLine')}
  </button>
  {@render children()}
</div>

<style>
  [role='option'] {
    display: flex;
    align-items: baseline;
    border-left: 0.3rem solid transparent;
    cursor: pointer;
  }
  [role='option'] :global(code) {
    user-select: none;
  }
  [role='option'].suspect {
    border-color: var(--loss);
    background: #3a1f45;
  }
  [role='option']:hover {
    background: #232050;
  }
  [role='option'][aria-selected='true'] {
    border-color: var(--accent);
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    background: #37327a;
  }
  .apart {
    margin-top: 0.5rem;
  }
  b {
    margin-right: 4px;
    padding-inline: 0.5em;
    border-radius: 1em;
    font-size: 0.7rem;
  }
  /* A finger needs taller lines than a mouse does. */
  @media (any-pointer: coarse) {
    [role='option'] {
      align-items: center;
      min-height: var(--target);
    }
  }
</style>
