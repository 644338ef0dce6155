<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Remark } from '../../shared/view';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/language.svelte';
  import RichText from '../ui/RichText.svelte';

  interface Props {
    remarks: readonly Remark[];
    /** Lines to keep room for, so that the table doesn't jump. */
    lines?: number;
    /** A button to go beside them. */
    children?: Snippet;
  }

  const { remarks, lines = 1, children }: Props = $props();

  let explained = $state.raw<readonly Remark[]>();
  const close = (): void => (explained = undefined);
</script>

<div class="remarks" style:--lines={lines}>
  <p>
    {#each remarks as { line }, index (index)}<span><RichText message={line} /></span>{/each}
  </p>
  {#if remarks.some(({ detail }) => detail)}
    <button aria-haspopup="dialog" onclick={() => (explained = remarks)}>{t('table.why')}</button>
  {/if}
  {@render children?.()}
</div>

{#if explained}
  <Dialog title={t('table.why')} onclose={close} homeward>
    <div id="reasons" class="stack">
      {#each explained as { line, detail }, index (index)}
        <strong><RichText message={line} /></strong>
        {#if detail}<span><RichText message={detail} /></span>{/if}
      {/each}
    </div>
    <button class="primary" aria-describedby="reasons" onclick={close} data-home>
      {t('close')}
    </button>
  </Dialog>
{/if}

<style>
  .remarks {
    display: flex;
    gap: var(--gap);
    align-items: center;
    justify-content: center;
    min-height: calc(var(--lines) * 1lh);
    font-size: 1.05rem;
  }
  p {
    --icon: 1.5em;
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: center;
    justify-content: center;
    font-weight: 550;
    text-align: center;
  }
  .remarks > :global(button) {
    flex: none;
    max-width: 40%;
    padding-block: 0;
    font-size: 0.9rem;
  }
  .stack {
    gap: var(--gap-s);
    font-size: 1.15rem;
  }
  @container window (height < 26rem) {
    .remarks {
      min-height: 0;
      font-size: 0.8rem;
      line-height: 1.1;
    }
  }
</style>
