<script lang="ts">
  import { CSV_SEPARATORS } from '../../shared/settings';
  import { command } from '../app/calls';
  import { t } from '../ui/language.svelte';
  import Progress from '../ui/Progress.svelte';
  import LessonList from './LessonList.svelte';
  import { liveList } from './live-list.svelte';
  import NewLesson from './NewLesson.svelte';
  import { optionsOf } from './options';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  // svelte-ignore state_referenced_locally (there is only ever one area)
  const overview = liveList(area, 'lessons');
</script>

{#each overview.value?.pending ?? [] as { id, name, lesson, rounds } (id)}
  <div class="card tinted row" data-tint="loss">
    <p>
      {name === undefined
        ? t('teacher.pending.lesson', { lesson: lesson ?? '', rounds })
        : t('teacher.pending.pupil', { name, rounds })}
    </p>
    {#each [true, false] as accept (accept)}
      <button onclick={() => area.report(command('settleErasure', { id, accept }))}>
        {t(accept ? 'teacher.pending.erase' : 'teacher.pending.keep')}
      </button>
    {/each}
  </div>
{/each}

<div class="columns">
  <div class="stack">
    <NewLesson view={area.view} onstart={(plan) => area.report(command('startLesson', plan))} />
    <section class="card stack">
      <h2>{t('teacher.lessons.exportTitle')}</h2>
      <button onclick={() => area.report(command('exportCsv', {}))}>
        {t('teacher.lessons.exportRounds')}
      </button>
      <button onclick={() => area.report(command('exportCsv', { sheet: 'pupils' }))}>
        {t('teacher.lessons.exportPupils')}
      </button>
      <Setting
        {area}
        key="csvSeparator"
        label={t('teacher.lessons.separator')}
        options={optionsOf(CSV_SEPARATORS, (id) => t(`teacher.lessons.separators.${id}`))}
      />
    </section>
  </div>
  <section class="card stack">
    <div class="row">
      <h2>{t('teacher.lessons.list')}</h2>
      <Progress label={t('results.counting')} done={overview.done} />
    </div>
    <LessonList {area} lessons={overview.value?.lessons ?? []} />
  </section>
</div>

<style>
  p {
    flex: 1 1 16rem;
  }
  section {
    gap: var(--gap-s);
  }
</style>
