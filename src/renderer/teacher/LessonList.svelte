<script lang="ts">
  import { tick } from 'svelte';
  import type { LessonSummary } from '../../shared/contract/lessons';
  import { LIMITS } from '../../shared/domain';
  import { lessonName } from '../../shared/phrases';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import { rescueFocus } from '../input/focus';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t, text } from '../ui/language.svelte';
  import TextField from '../ui/TextField.svelte';
  import ListRow from './ListRow.svelte';
  import Loading from './Loading.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  /** Each lesson's rounds must be counted, so older ones wait until they are asked for. */
  const FIRST_SHOWN = 5;
  const MORE = 20;

  let count = $state(FIRST_SHOWN);
  const overview = new Live('lessons', () => ({ count }));
  let asking = $state.raw<{ what: 'more' | 'delete'; lesson: LessonSummary }>();
  let label = $state('');

  const close = (): void => (asking = undefined);

  function run(call: Parameters<TeacherStore['report']>[0]): void {
    close();
    void area.report(call);
  }

  async function reopen(id: string): Promise<void> {
    const reply = await command('reopenLesson', { id });
    if (reply.ok) area.open('lesson');
    area.reply = reply;
    void tick().then(rescueFocus);
  }

  function dateOf(day: string): string | undefined {
    const moment = Date.parse(`${day}T12:00`);
    return Number.isNaN(moment) ? undefined : t('teacher.lessons.date', { moment });
  }
</script>

<section class="card stack">
  <div class="row">
    <h2>{t('teacher.lessons.list')}</h2>
    <Loading of={overview} />
  </div>
  <ul>
    {#each overview.value?.lessons ?? [] as lesson (lesson.id)}
      {const { id, day, className, rounds, current } = $derived(lesson)}
      <ListRow
        name={text(lessonName(lesson))}
        badge={current ? t('teacher.lessons.current') : undefined}
        details={[lesson.label && dateOf(day), className, t('results.rounds', { rounds })]}
      >
        <button onclick={() => area.open('charts', id)}>{t('teacher.lessons.open')}</button>
        {#if lesson.wasStarted && !current}
          <button onclick={() => reopen(id)}>{t('lessons.reopen')}</button>
        {/if}
        {#if lesson.hasMystery}
          <button onclick={() => run(command('revealMystery', { id }))}>
            {t('teacher.lessons.reveal')}
          </button>
        {/if}
        <button onclick={() => ([asking, label] = [{ what: 'more', lesson }, lesson.label ?? ''])}>
          {t('teacher.lessons.actions')}
        </button>
      </ListRow>
    {/each}
  </ul>
  {#if overview.value?.hasOlder}
    <button onclick={() => (count += MORE)}>{t('teacher.lessons.more')}</button>
  {/if}
</section>

{#if asking}
  {const { what, lesson } = $derived(asking)}
  {const { id, rounds } = $derived(lesson)}
  {#if what === 'delete'}
    <Confirm
      verb={t('teacher.lessons.delete')}
      question={area.deletionQuestion(
        t('teacher.lessons.confirmDelete', { label: lessonName(lesson), rounds }),
      )}
      onconfirm={() => area.report(command('deleteLesson', { id }))}
      onclose={close}
    />
  {:else}
    <Dialog title={text(lessonName(lesson))} onclose={close}>
      <form
        class="row"
        onsubmit={(event) => (event.preventDefault(), run(command('renameLesson', { id, label })))}
      >
        <TextField
          aria-label={t('teacher.lessons.label')}
          placeholder={t('teacher.lessons.label')}
          maxlength={LIMITS.lessonLabel}
          bind:value={label}
          data-home
        />
        <button class="primary">{t('teacher.lessons.rename')}</button>
      </form>
      <button onclick={() => run(command('exportCsv', { id }))}>
        {t('teacher.lessons.export')}
      </button>
      <button onclick={() => run(command('exportCsv', { id, sheet: 'pupils' }))}>
        {t('teacher.lessons.pupilSheet')}
      </button>
      <button onclick={() => (asking = { what: 'delete', lesson })}>
        {t('teacher.lessons.delete')}
      </button>
      <button onclick={close}>{t('cancel')}</button>
    </Dialog>
  {/if}
{/if}

<style>
  section {
    gap: var(--gap-s);
  }
  form > :global(input) {
    flex: 1 1 8rem;
  }
</style>
