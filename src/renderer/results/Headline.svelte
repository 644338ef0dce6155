<script lang="ts">
  import type { Results } from '../../shared/results';
  import { t, text } from '../ui/language.svelte';
  import { kindName } from './wording';

  interface Props {
    results: Results;
    player?: string;
    atHome?: boolean;
  }

  const { results, player, atHome }: Props = $props();

  const parts = $derived([
    t('results.rounds', { rounds: results.summary.rounds }),
    kindName(results.kind),
    ...(player ? [player] : []),
    ...(atHome ? [] : [text(results.title)]),
  ]);
</script>

{#each parts as part, index (index)}{index > 0 ? ' · ' : ''}<bdi>{part}</bdi>{/each}
