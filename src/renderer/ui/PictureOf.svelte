<script lang="ts">
  import Picture from './Picture.svelte';
  import { pictures } from './pictures.svelte';

  interface Props {
    id?: string;
    name?: string;
  }

  const { id, name }: Props = $props();

  const picture = $derived(pictures.of({ id, name }));
</script>

{#if picture}<Picture {picture} beforeName />{/if}
