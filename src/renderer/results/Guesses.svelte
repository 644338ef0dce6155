<script lang="ts">
  import { MYSTERY_KINDS } from '../../shared/domain';
  import type { MysteryEnding } from '../../shared/results';
  import { number, t } from '../ui/language.svelte';

  interface Props {
    ending: MysteryEnding;
  }

  const { ending }: Props = $props();

  const most = $derived(Math.max(...Object.values(ending.guesses)));
</script>

<table>
  <tbody>
    {#each MYSTERY_KINDS as kind (kind)}
      {const guesses = $derived(ending.guesses[kind])}
      {const isRight = $derived(kind === ending.answer?.kind)}
      <tr>
        <th scope="row">{t(`mystery.kinds.${kind}`)}{isRight ? ' ✓' : ''}</th>
        <td>
          <div>
            {#if guesses > 0}
              <i data-tint={isRight ? 'win' : 'paper'} style:width="{(80 * guesses) / most}%"></i>
            {/if}
            {number(guesses)}
          </div>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#if most === 0}<p>{t('room.slide.noGuesses')}</p>{/if}

<style>
  th {
    width: 52%;
    padding-block: 0.45em;
    line-height: 1.05;
  }
  div {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-weight: 650;
  }
  i {
    flex: none;
    height: 1.5em;
    border: 0.07em solid var(--ink);
    border-radius: 0.25em;
    background: var(--tint);
    forced-color-adjust: none;
  }
  p {
    text-align: center;
  }
</style>
