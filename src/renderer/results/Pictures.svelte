<script lang="ts">
  import { type PupilRow, PUPILS_A_PAGE, type Results, type Selection } from '../../shared/results';
  import { t } from '../ui/language.svelte';
  import Panel from '../ui/Panel.svelte';
  import DotPlot from './DotPlot.svelte';
  import Figures from './Figures.svelte';
  import Method from './Method.svelte';
  import Pupils from './Pupils.svelte';
  import ReplayDialog from './ReplayDialog.svelte';
  import SideBySide from './SideBySide.svelte';
  import { evidenceLine } from './wording';

  interface Props {
    results: Results;
    of: Selection;
    atHome: boolean;
    onmore: (rows: number) => void;
  }

  const { results, of, atHome, onmore }: Props = $props();

  const { summary, comparison, dots, kind, pupils, pupilCount } = $derived(results);
  const own = $derived(of.scope === 'player');
  let replaying = $state.raw<PupilRow>();
</script>

{#if comparison}
  {const { difference } = $derived(comparison)}
  <Panel title={t('compare.title')}>
    <SideBySide {comparison} />
    <Method
      test={t('compare.method')}
      evidence={difference ? [evidenceLine(t('dots.title'), difference)] : []}
    />
  </Panel>
{:else if !own && !atHome && pupilCount > 1}
  <Panel title={t('dots.title')}><DotPlot {dots} width={1100} height={300} /></Panel>
{/if}
{#if summary.rounds > 0}
  {const alone = $derived(own && pupilCount === 1)}
  {#if alone}<div>
      <button onclick={() => (replaying = pupils[0])}>{t('replay.open')}</button>
    </div>{/if}
  <Figures {summary} againstFriend={kind.opponent === 'friend'} />
  {#if !alone}
    <Pupils
      {pupils}
      {atHome}
      onchoose={(pupil) => (replaying = pupil)}
      onmore={pupils.length < pupilCount ? () => onmore(pupils.length + PUPILS_A_PAGE) : undefined}
    />
  {/if}
{/if}
{#if replaying}
  <ReplayDialog query={{ of, kind }} pupil={replaying} onclose={() => (replaying = undefined)} />
{/if}
