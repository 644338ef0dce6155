<script lang="ts">
  import type { PicturedPlayer } from '../../shared/contract/access';
  import Picture from '../ui/Picture.svelte';

  interface Props {
    className: string;
    pupils: readonly PicturedPlayer[];
  }

  const { className, pupils }: Props = $props();
</script>

<!-- Twelve to a page, on A4 and on Letter, to cut along the dashes. -->
<ul>
  {#each pupils as { id, name, picture } (id)}
    <li>
      <Picture {picture} />
      <strong class={{ long: name.length > 14 }}><bdi>{name}</bdi></strong>
      <small><bdi>{className}</bdi></small>
    </li>
  {/each}
</ul>

<style>
  ul {
    --picture: 36mm;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    print-color-adjust: exact;
  }
  li {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1mm;
    min-height: 62mm;
    padding: 2mm;
    border: 0.5pt dashed var(--band);
    break-inside: avoid;
    text-align: center;
  }
  strong {
    font-size: 20pt;
    line-height: 1.05;
  }
  .long {
    font-size: 12pt;
  }
</style>
