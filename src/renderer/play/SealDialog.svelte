<script lang="ts">
  import type { GameView } from '../../shared/view';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/language.svelte';

  interface Props extends Pick<GameView, 'sealed' | 'opened'> {
    onclose: () => void;
  }

  const { sealed, opened, onclose }: Props = $props();
</script>

{#snippet code(label: string, value: string)}
  <div>
    <small aria-hidden="true">{label}</small>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (focus selects it for copying) -->
    <p
      class="card"
      dir="ltr"
      role="group"
      aria-label={label}
      tabindex="0"
      onfocus={({ currentTarget }) => getSelection()?.selectAllChildren(currentTarget)}
      data-home
    >
      {value}
    </p>
  </div>
{/snippet}

<Dialog title={t('seal.sealed')} {onclose} homeward>
  <p>{t('help.seal')}</p>
  {#if sealed}{@render code('SHA-256', sealed)}{/if}
  {#if opened}
    <h3>{t('seal.opened')}</h3>
    {@render code(t('seal.proof'), opened.proof)}
    {@render code(t('seal.check'), opened.digest)}
  {/if}
  <button class="primary" onclick={onclose}>{t('close')}</button>
</Dialog>

<style>
  .card {
    padding: var(--gap-s);
    font-weight: 550;
    text-align: center;
    user-select: all;
  }
</style>
