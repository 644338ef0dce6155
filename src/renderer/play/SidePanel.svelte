<script lang="ts">
  import type { View } from '../../shared/view';
  import Rules from './Rules.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import Transcript from './Transcript.svelte';

  interface Props {
    view: View;
    /** Out of sight, where a screen needs the whole window. A screen reader keeps the transcript. */
    tucked: boolean;
  }

  const { view, tucked }: Props = $props();

  const { game, score, transcript } = $derived(view);
</script>

{#if !tucked && game && game.id !== 'integer'}
  <Scoreboard {score} />
  <Rules />
{/if}
<Transcript {transcript} {tucked} />
