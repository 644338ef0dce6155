<!-- Boxes in which a pupil writes down ten rounds. -->
<script lang="ts">
  import { number } from '../../ui/language.svelte';

  interface Props {
    rows: string[];
    first?: number;
  }

  const { rows, first = 1 }: Props = $props();

  const length = 10;
</script>

<table>
  <tbody>
    <tr class="head">
      <td class="label"></td>
      {#each { length }, round (round)}<th>{number(first + round)}</th>{/each}
    </tr>
    {#each rows as row (row)}
      <tr>
        <th>{row}</th>{#each { length }, round (round)}<td></td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
