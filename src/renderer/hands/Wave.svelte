<script lang="ts">
  import type { RungId } from '../../shared/robots';
  import { COSTUMES, dressOf } from './costumes';
  import Hand from './Hand.svelte';

  interface Props {
    wears?: RungId | null;
  }

  const { wears }: Props = $props();
  const { costume, paint } = $derived(dressOf(wears) ?? {});
</script>

<div data-paint={paint}><Hand shape="paper" costume={costume && COSTUMES[costume]} /></div>

<style>
  div {
    position: absolute;
    inset: auto 0 -3cqh;
    height: min(94cqh, 108cqw);
    aspect-ratio: 0.87;
    margin: auto;
    transform-origin: bottom;
    animation: wave 420ms ease-in-out 2;
  }

  @keyframes wave {
    25% {
      rotate: -9deg;
    }
    75% {
      rotate: 9deg;
    }
  }
</style>
