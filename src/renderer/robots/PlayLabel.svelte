<script lang="ts">
  import { SHAPES } from '../../shared/domain';
  import type { Character, Memory, Play } from '../../shared/robots';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { number } from '../ui/language.svelte';
  import RobotFace from '../ui/RobotFace.svelte';
  import Glyph from './Glyph.svelte';
  import Pictured from './Pictured.svelte';
  import { playWords } from './words';

  interface Props {
    play: Play;
    look: Character['look'];
  }

  const { play, look }: Props = $props();

  const words = $derived(playWords(play));
</script>

{#snippet remembered(how: 'same' | 'beat' | 'loseTo', memory: Memory)}
  <Pictured {words}>
    {#if how !== 'same'}<Glyph name={how} />{/if}
    {#if memory === 'myLast'}<RobotFace {look} />{:else}<Glyph name="them" />{/if}
    <Glyph name={memory === 'theirFavourite' ? 'heart' : 'last'} />
  </Pictured>
{/snippet}

{#if play === 'rock' || play === 'paper' || play === 'scissors'}
  <Pictured {words}><ShapeIcon shape={play} /></Pictured>
{:else if typeof play === 'string'}
  {@render remembered('same', play)}
{:else if 'beat' in play}
  {@render remembered('beat', play.beat)}
{:else if 'loseTo' in play}
  {@render remembered('loseTo', play.loseTo)}
{:else if play.rock === play.paper && play.paper === play.scissors}
  <Pictured {words}><Glyph name="die" /></Pictured>
{:else}
  <span class="mix" role="img" aria-label={words}>
    {#each SHAPES.filter((shape) => play[shape]) as shape (shape)}
      <Pictured words="×{number(play[shape] ?? 0)}"><ShapeIcon {shape} /></Pictured>
    {/each}
  </span>
{/if}

<style>
  .mix {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
  }
</style>
