<script lang="ts">
  import type { Character, Rule } from '../../shared/robots';
  import Glyph from './Glyph.svelte';
  import IfLabel from './IfLabel.svelte';
  import { partsOf } from './parts';
  import PlayLabel from './PlayLabel.svelte';

  interface Props {
    rules: readonly Rule[];
    look: Character['look'];
  }

  const { rules, look }: Props = $props();
</script>

<!-- A robot's rules as the face of a button. A lone rule needs no "Always". -->
<span class={['rows', { lone: rules.length === 1 }]}>
  {#each rules as rule, place (place)}
    {#if rules.length > 1}
      <IfLabel part={partsOf(rule.if)[0]} {look} late />
      <Glyph name="then" />
    {/if}
    <PlayLabel play={rule.play} {look} />
  {/each}
</span>

<style>
  .rows {
    --picture: 1.6em;
    --icon-skin: initial;
    display: grid;
    flex: 1;
    grid-template-columns: fit-content(45%) max-content 1fr;
    gap: 0 0.4em;
    align-items: center;
    font-size: 0.8rem;
    text-align: start;
  }
  .lone {
    --picture: 2.2em;
    display: flex;
    font-size: 1.1rem;
  }
</style>
