<script lang="ts">
  import { onMount } from 'svelte';
  import { SIDES } from '../../shared/domain';
  import { LAB_RULES, type Simulation, SIMULATION_LIMITS, type Strategy } from '../../shared/lab';
  import type { Summary } from '../../shared/results';
  import { query } from '../app/calls';
  import { store } from '../app/view-store.svelte';
  import { focusHome } from '../input/focus';
  import { Figures } from '../results';
  import { RobotList } from '../robots';
  import Empty from '../ui/Empty.svelte';
  import { t, text } from '../ui/language.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Progress from '../ui/Progress.svelte';
  import StrategyPicker from './StrategyPicker.svelte';

  const fair = (): Strategy => ({ kind: 'fair', weights: { rock: 2, paper: 1, scissors: 1 } });
  const weightless = ({ kind, weights }: Strategy): boolean =>
    kind === 'weights' && !Object.values(weights).some(Boolean);

  const robotList = new RobotList();
  const { atHome, match } = store.view.computer;
  /** A lesson's rules carry over. At home `match` is only whatever was played last. */
  const rules = !atHome && match.rules === 'points' ? 'points' : 'standard';
  let simulation = $state<Simulation>({
    player: fair(),
    opponent: fair(),
    // In a thousand rounds, luck would hide whether a mix can be beaten.
    rounds: rules === 'points' ? 100_000 : 1000,
    rules,
  });
  let summary = $state.raw<Summary>();
  let done = $state<number>();
  let cancel = $state<() => void>();
  let status = $state('');

  async function run(): Promise<void> {
    const control = new AbortController();
    [done, status, cancel] = [undefined, t('lab.running'), () => control.abort()];
    const reply = await query(
      'simulate',
      { simulation: $state.snapshot(simulation) },
      {
        signal: control.signal,
        onprogress: (progress) => ([done, summary] = [progress.done, progress.summary]),
      },
    );
    cancel = undefined;
    if (!reply.ok) {
      status = text(reply.problem);
      return;
    }
    const { isBeatable } = reply.value;
    summary = reply.value.summary;
    if (isBeatable === undefined) status = t('lab.done', { rounds: summary.rounds });
    else status = t(isBeatable ? 'pay.beatable' : 'pay.unbeatable');
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (cancel) {
      cancel();
      [cancel, status] = [undefined, t('lab.cancelled', { rounds: summary?.rounds ?? 0 })];
    } else if (SIDES.some((side) => weightless(simulation[side]))) status = t('lab.noWeight');
    else run();
  }

  onMount(() => {
    focusHome();
    return () => cancel?.();
  });
</script>

<div class="row">
  <h1>{t('lab.title')}</h1>
  <p role="status"><strong>{status}</strong></p>
  {#if cancel}<Progress label={t('lab.running')} {done} />{/if}
</div>
<form class="row" {onsubmit}>
  {#each SIDES as side (side)}
    <StrategyPicker
      label={t(`results.sides.${side}`)}
      robots={robotList.robots}
      bind:strategy={simulation[side]}
    />
  {/each}
  <label>
    {t('results.roundsColumn')}
    <NumberField
      min={SIMULATION_LIMITS.fewest}
      max={SIMULATION_LIMITS.most}
      bind:value={simulation.rounds}
    />
  </label>
  <label>
    {t('ruleSets.which')}
    <select bind:value={simulation.rules}>
      {#each LAB_RULES as id (id)}<option value={id}>{t(`ruleSets.${id}.title`)}</option>{/each}
    </select>
  </label>
  <button class="primary" formnovalidate={cancel !== undefined}>
    {cancel ? t('cancel') : t('lab.run')}
  </button>
</form>

{#if summary}<Figures {summary} />{:else}<Empty
    title={t('lab.empty')}
    text={t('lab.howToFill')}
  />{/if}

<style>
  form {
    align-items: end;
  }
  label {
    display: grid;
    gap: var(--gap-s);
    font-weight: 600;
  }
</style>
