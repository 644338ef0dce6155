<script lang="ts">
  import { onMount } from 'svelte';
  import { SCOPES } from '../../shared/results';
  import { bridge } from '../bridge';
  import ResultsBrowser from '../figures/ResultsBrowser.svelte';
  import { focusHome } from '../input/focus';
  import { stage } from '../stage.svelte';
  import { figures } from '../wording/figures';

  const { kiosk, classResults } = $derived(stage.view.room);
  let message = $state('');

  async function exportCsv(id?: string): Promise<void> {
    const reply = await bridge.exportCsv({ id });
    message = reply.ok ? reply.value : reply.problem;
  }

  onMount(focusHome);
</script>

<div class="row">
  <h1>{figures.results}</h1>
  <p role="status">{message}</p>
</div>
<ResultsBrowser scopes={classResults ? SCOPES : ['player']}>
  {#snippet actions(id)}
    {#if !kiosk}<button onclick={() => exportCsv(id)}>
        {id ? figures.exportLesson : figures.exportAll}
      </button>{/if}
  {/snippet}
</ResultsBrowser>
