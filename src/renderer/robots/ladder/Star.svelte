<script lang="ts">
  import Glyph from '../Glyph.svelte';

  interface Props {
    won: boolean;
  }

  const { won }: Props = $props();
</script>

<span class={{ toWin: !won }}><Glyph name="star" /></span>

<style>
  span {
    flex: none;
  }
  .toWin {
    --accent: white;
    opacity: 0.45;
  }
</style>
