<script lang="ts">
  import type { Entry } from '../../shared/view';
  import RichText from '../ui/RichText.svelte';
  import { followsHello } from './greeting';

  interface Props {
    said: readonly Entry[];
  }

  const { said }: Props = $props();
</script>

{#each said.filter(followsHello) as { id, line } (id)}
  <p class="card tinted" data-tint="paper"><RichText message={line} /></p>
{/each}

<style>
  p {
    padding: 0.1rem var(--gap);
    font-weight: 550;
    text-align: center;
  }
</style>
