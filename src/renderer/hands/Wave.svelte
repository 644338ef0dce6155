<script lang="ts">
  import Hand from './Hand.svelte';
</script>

<div><Hand shape="paper" /></div>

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
