<script lang="ts">
  import Hand from '../hands/Hand.svelte';
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <path d="M26 16H9q0 27 22 29M74 16h17q0 27-22 29" class="handle" />
  <path d="M26 16H9q0 27 22 29M74 16h17q0 27-22 29" class="handle gold" />
  <path d="M25 6h50v30q0 22-18 28v13H43V64q-18-6-18-28Z" />
  <rect x="29" y="77" width="42" height="17" rx="4" fill="#5b5bd6" />
  <foreignObject x="35" y="14" width="30" height="36"><Hand shape="scissors" /></foreignObject>
</svg>

<style>
  svg {
    --skin: white;
    display: block;
    width: 100%;
    height: 100%;
    fill: var(--accent);
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .handle {
    fill: none;
    stroke-width: 9;
  }
  .gold {
    stroke: var(--accent);
    stroke-width: 4;
  }
</style>
