<script lang="ts">
  import { CSV_SEPARATORS } from '../../shared/settings';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import { t } from '../ui/language.svelte';
  import LessonList from './LessonList.svelte';
  import Loading from './Loading.svelte';
  import { optionsOf } from './options';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  /** Each costs the reading of a roomful of files, so older ones wait until they are asked for. */
  const FIRST_SHOWN = 5;
  const MORE = 20;

  let count = $state(FIRST_SHOWN);
  const overview = new Live('lessons', () => ({ count }));
</script>

<div class="columns">
  <div class="stack">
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
      <Loading of={overview} />
    </div>
    <LessonList {area} lessons={overview.value?.lessons ?? []} />
    {#if overview.value?.hasOlder}
      <button onclick={() => (count += MORE)}>{t('teacher.lessons.more')}</button>
    {/if}
  </section>
</div>

<style>
  section {
    gap: var(--gap-s);
  }
</style>
