<script lang="ts">
  import { store } from '../app/view-store.svelte';
  import GameScreen from './GameScreen.svelte';

  const { game } = $derived(store.view);
</script>

{#if game}<GameScreen {game} />{/if}
