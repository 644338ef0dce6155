<script lang="ts">
  import Hand from '../src/renderer/hands/Hand.svelte';
</script>

<!-- Scissors, because its outline is the one that still reads at 16 pixels. -->
<div class="tile" data-skin="yellow">
  <div class="hand"><Hand shape="scissors" /></div>
</div>

<style>
  .tile {
    position: fixed;
    inset: 5%;
    overflow: hidden;
    border: 2.6vw solid var(--ink);
    border-radius: 22%;
    background: var(--felt);
  }
  .hand {
    position: absolute;
    inset: 2% 0 -6% 4%;
    rotate: 10deg;
  }
</style>
