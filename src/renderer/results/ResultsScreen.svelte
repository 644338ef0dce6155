<script lang="ts">
  import type { Reply } from '../../shared/contract';
  import type { Message } from '../../shared/i18n';
  import { command } from '../app/calls';
  import { store } from '../app/view-store.svelte';
  import { t } from '../ui/language.svelte';
  import Status from '../ui/Status.svelte';
  import ResultsBrowser from './ResultsBrowser.svelte';

  const { kiosk, classResults } = $derived(store.view.computer);
  let reply = $state.raw<Reply<Message>>();

  async function exportCsv(id?: string): Promise<void> {
    reply = await command('exportCsv', { id });
  }
</script>

<ResultsBrowser teacher={false} player={{ name: store.view.player, seesClass: classResults }}>
  {#snippet actions(id)}
    {#if !kiosk}<button onclick={() => exportCsv(id)}>
        {id ? t('results.exportLesson') : t('results.exportAll')}
      </button>{/if}
  {/snippet}
</ResultsBrowser>
<Status {reply} />
