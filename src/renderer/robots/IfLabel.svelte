<script lang="ts">
  import type { Character } from '../../shared/robots';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { number } from '../ui/language.svelte';
  import RobotFace from '../ui/RobotFace.svelte';
  import Glyph from './Glyph.svelte';
  import type { Part } from './parts';
  import Pictured from './Pictured.svelte';
  import { ifWords } from './words';

  interface Props {
    /** Missing for a rule with no `if`. */
    part?: Part;
    look: Character['look'];
    /** Whether other rules come before it. */
    late?: boolean;
  }

  const { part, look, late = false }: Props = $props();
</script>

<Pictured words={ifWords(part, late)}>
  {#if !part}
    <Glyph name="always" />
  {:else if part.key === 'lastOutcome'}
    <RobotFace {look} mood={part.value} />
  {:else if part.key === 'myLast' || part.key === 'theirLast'}
    {#if part.key === 'myLast'}<RobotFace {look} />{:else}<Glyph name="them" />{/if}
    <ShapeIcon shape={part.value} />
  {:else if part.key === 'theirStreak'}
    <Glyph name="them" />×{number(part.value)}
  {:else}
    <Glyph name="clock" />{#if part.key === 'every'}<Glyph name="always" />{/if}
  {/if}
</Pictured>
