<script lang="ts">
  import type { AnyShape } from '../../shared/domain';
  import Hand from './Hand.svelte';

  interface Props {
    shape: AnyShape;
  }

  const { shape }: Props = $props();
</script>

<span data-tint={shape}><Hand {shape} /></span>

<style>
  span {
    --skin: var(--icon-skin, var(--tint));
    display: inline-block;
    flex: none;
    width: calc(var(--icon, 1.7em) * 0.87);
    height: var(--icon, 1.7em);
    vertical-align: middle;
  }
</style>
