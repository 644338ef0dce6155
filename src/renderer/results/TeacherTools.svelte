<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Reply } from '../../shared/contract';
  import type { Message } from '../../shared/i18n';
  import type { Group, Results, ResultsQuery } from '../../shared/results';
  import { command, query as ask } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import { savePdf } from '../app/print';
  import PrintDialog from '../app/PrintDialog.svelte';
  import { t, text } from '../ui/language.svelte';
  import Progress from '../ui/Progress.svelte';
  import GroupsDialog from './GroupsDialog.svelte';
  import Report from './print/Report.svelte';
  import SelectionPicker from './SelectionPicker.svelte';

  interface Props {
    query: ResultsQuery;
    results?: Results;
    onreply: (reply: Reply<Message | undefined>) => void;
    /** The choice of opponent. */
    children: Snippet;
  }

  let { query = $bindable(), results, onreply, children }: Props = $props();

  /** Older lessons are read only when they are asked for. */
  let count = $state<number | undefined>(5);
  const choices = new Live('lessons', () => ({ count }));
  const onolder = $derived(choices.value?.hasOlder ? () => (count = undefined) : undefined);
  const lessons = $derived(choices.value?.lessons ?? []);
  let dialog = $state<'groups' | 'print'>();
  const close = (): void => (dialog = undefined);

  function toggleComparing(): void {
    query = { ...query, beside: query.beside ? undefined : 'groups' };
  }

  async function showSlides(): Promise<void> {
    // Before the first round there is no kind to hold on to, so the slides follow the class.
    const kind = results?.summary.rounds ? results.kind : query.kind;
    onreply(await command('showSlides', { query: { ...query, kind } }));
  }

  async function saveReport(): Promise<void> {
    close();
    const reply = await ask('report', { query: { ...query, kind: results?.kind } });
    const file = { name: 'roshambo-report' };
    onreply(reply.ok ? await savePdf(Report, { results: reply.value }, file) : reply);
  }

  async function saveGroups(lesson: string, groups: Record<string, Group>): Promise<void> {
    close();
    const reply = await command('setGroups', { lesson, groups });
    if (reply.ok) query = { ...query, beside: 'groups' };
    else onreply(reply);
  }
</script>

<div class="row">
  <SelectionPicker
    label={t('results.whose')}
    value={query.of}
    {lessons}
    {onolder}
    onchange={(of) => of !== 'groups' && (query = { ...query, of, kind: undefined })}
  />
  <Progress label={t('results.counting')} done={choices.done} />
  {@render children()}
  <label class="option">
    <input type="checkbox" checked={!!query.beside} onchange={toggleComparing} />{t('compare.open')}
  </label>
  <button class="primary" onclick={showSlides}>{t('room.slides')}</button>
  {#if results?.summary.rounds}<button onclick={() => (dialog = 'print')}>
      {t('print.open')}
    </button>{/if}
</div>
{#if query.beside}
  <div class="row">
    <strong aria-hidden="true">{t('compare.with')}</strong>
    <SelectionPicker
      label={t('compare.with')}
      value={query.beside}
      {lessons}
      {onolder}
      offersGroups
      onchange={(beside) => (query = { ...query, beside })}
    />
    {#if query.beside === 'groups' && results?.lesson && results.comparison}
      <button onclick={() => (dialog = 'groups')}>{t('groups.title')}</button>
    {/if}
  </div>
{/if}

{#if dialog === 'print'}
  <PrintDialog title={t('print.open')} onclose={close}>
    <button class="primary" onclick={saveReport} data-home>{t('print.report')}</button>
  </PrintDialog>
{:else if dialog === 'groups' && results?.lesson}
  {const lesson = $derived(results.lesson)}
  {const names = $derived(results.comparison?.parts.map(({ title }) => text(title)) ?? [])}
  <GroupsDialog {lesson} {names} onsave={(groups) => saveGroups(lesson, groups)} onclose={close} />
{/if}

<style>
  .row {
    gap: var(--gap-s) var(--gap);
    font-size: 0.9rem;
  }
</style>
