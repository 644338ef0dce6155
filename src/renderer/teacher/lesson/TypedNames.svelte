<script lang="ts">
  import type { Register } from '../../../shared/contract/room';
  import { t } from '../../ui/language.svelte';

  interface Props {
    waiting: Register['waitingNames'];
    onallow: (pupils: string[]) => void;
  }

  const { waiting, onallow }: Props = $props();
</script>

<details>
  <summary>{t('room.names.waiting', { count: waiting.length })}</summary>
  <p>{t('room.names.about')}</p>
  <div class="row">
    {#each waiting as { id, name } (id)}
      <button onclick={() => onallow([id])}>{t('room.names.allow', { name })}</button>
    {/each}
    {#if waiting.length > 1}
      <button class="primary" onclick={() => onallow(waiting.map(({ id }) => id))}>
        {t('room.names.allowAll')}
      </button>
    {/if}
  </div>
</details>

<style>
  details {
    font-size: 0.9rem;
  }
  summary {
    font-weight: 600;
  }
  .row {
    gap: var(--gap-s);
    margin-top: var(--gap-s);
  }
</style>
