<script lang="ts">
  import { isExercise } from '../../shared/code';
  import type { View } from '../../shared/view';
  import { CodeButton, loadCodePanel } from '../code';
  import { focusHome } from '../input/focus';
  import Rules from './Rules.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import Transcript from './Transcript.svelte';

  interface Props {
    view: View;
    /** Out of sight, where a screen needs the whole window. A screen reader keeps the transcript. */
    tucked: boolean;
    still: boolean;
  }

  const { view, tucked, still }: Props = $props();

  const { game, score, transcript } = $derived(view);
  const offersCode = $derived(!tucked && view.computer.extras.includes('code'));
  const exercise = $derived(offersCode && game && isExercise(game.id) ? game.id : undefined);

  let wantsCode = $state(false);
  const showsCode = $derived(wantsCode && exercise !== undefined);

  /** The game goes on at once, and the keys that step through the code work from there. */
  function toggleCode(): void {
    wantsCode = !wantsCode;
    focusHome();
  }
</script>

{#if !tucked && !showsCode && game && game.id !== 'integer'}
  <Scoreboard {score} />
  <Rules />
{/if}
<div class={showsCode ? 'spoken' : 'transcript'}>
  <Transcript {transcript} tucked={tucked || showsCode} />
</div>
{#if exercise}
  <CodeButton open={showsCode} onclick={toggleCode} />
  {#if showsCode}
    {#await loadCodePanel() then { default: CodePanel }}
      <CodePanel {exercise} turn={view.turn} {still} />
    {/await}
  {/if}
{/if}

<style>
  .transcript {
    display: contents;
  }
</style>
