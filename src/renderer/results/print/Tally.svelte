<!-- A table for a pupil's counts, each with a relative frequency to fill in. -->
<script lang="ts">
  import { number, t } from '../../ui/language.svelte';

  interface Props {
    headings: string[];
    rounds: number;
  }

  const { headings, rounds }: Props = $props();
</script>

<table>
  <tbody>
    <tr class="head">
      <td class="label"></td>
      {#each headings as heading (heading)}<th>{heading}</th>{/each}
    </tr>
    <tr>
      <th>{t('sheet.howMany')}</th>
      {#each headings as heading (heading)}<td></td>{/each}
    </tr>
    <tr>
      <th>{t('sheet.relativeFrequency')}</th>
      {#each headings as heading (heading)}<td dir="ltr">____ / {number(rounds)}</td>{/each}
    </tr>
  </tbody>
</table>
