<script lang="ts">
  import { store } from '../../app/view-store.svelte';
  import Controls from './Controls.svelte';
  import { Deck } from './deck.svelte';
  import Stage from './Stage.svelte';

  const deck = new Deck();
</script>

<Stage {deck}><Controls {deck} computer={store.view.computer} /></Stage>
