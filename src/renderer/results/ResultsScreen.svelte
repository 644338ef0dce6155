<script lang="ts">
  import { flushSync } from 'svelte';
  import type { Reply } from '../../shared/contract';
  import type { Message } from '../../shared/i18n';
  import { command } from '../app/calls';
  import { store } from '../app/view-store.svelte';
  import { focusHome } from '../input/focus';
  import { t } from '../ui/language.svelte';
  import Status from '../ui/Status.svelte';
  import OwnRecord from './OwnRecord.svelte';
  import ResultsBrowser from './ResultsBrowser.svelte';
  import { pupilName } from './wording';

  const { player, computer } = $derived(store.view);
  const { locked, classResults, atHome } = $derived(computer);
  let showsStatistics = $state(false);
  let reply = $state.raw<Reply<Message>>();

  function showStatistics(): void {
    flushSync(() => (showsStatistics = true));
    focusHome();
  }

  async function exportCsv(id?: string): Promise<void> {
    reply = await command('exportCsv', { id });
  }
</script>

{#if showsStatistics}
  <ResultsBrowser teacher={false} player={{ name: player, seesClass: classResults, atHome }}>
    {#snippet actions(id)}
      {#if !locked}<button onclick={() => exportCsv(id)}>
          {t(atHome ? 'record.export' : id ? 'results.exportLesson' : 'results.exportAll')}
        </button>{/if}
    {/snippet}
  </ResultsBrowser>
  <Status {reply} />
{:else}
  <OwnRecord name={pupilName(player)} onstatistics={showStatistics} />
{/if}
