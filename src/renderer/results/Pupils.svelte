<script lang="ts">
  import { OUTCOMES } from '../../shared/domain';
  import type { PupilRow } from '../../shared/results';
  import { number, t } from '../ui/language.svelte';
  import Panel from '../ui/Panel.svelte';
  import PictureOf from '../ui/PictureOf.svelte';
  import { pupilName } from './wording';

  interface Props {
    pupils: PupilRow[];
    atHome: boolean;
    onchoose: (pupil: PupilRow) => void;
    /** Given while there are more to show. */
    onmore?: () => void;
  }

  const { pupils, atHome, onchoose, onmore }: Props = $props();

  const title = $derived(t(atHome ? 'record.players' : 'results.pupils'));
</script>

<Panel {title}>
  {#if !atHome}<small>{t('replay.hint')}</small>{/if}
  <table aria-label={title}>
    <thead>
      <tr>
        <th scope="col">{t('results.name')}</th>
        <th scope="col">{t('results.roundsColumn')}</th>
        {#each OUTCOMES as outcome (outcome)}<th scope="col">{t(`outcomes.${outcome}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each pupils as pupil (pupil.id)}
        {const { name, score } = $derived(pupil)}
        <tr>
          <th scope="row">
            <button onclick={() => onchoose(pupil)}>
              <bdi><PictureOf id={pupil.id} />{pupilName(name)}</bdi>
            </button>
          </th>
          <td>{number(score.win + score.draw + score.loss)}</td>
          {#each OUTCOMES as outcome (outcome)}<td>{number(score[outcome])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if onmore}<button onclick={onmore}>{t('results.morePupils')}</button>{/if}
</Panel>

<style>
  tbody tr:nth-child(odd) {
    background: var(--faint);
  }
  tbody th {
    padding: 0;
  }
  th button {
    padding-inline: 0.4em;
    border: 0;
    background: none;
    box-shadow: none;
    text-align: start;
    text-decoration: underline;
    overflow-wrap: anywhere;
  }
</style>
