<script lang="ts">
  import { CSV_SEPARATORS } from '../../shared/settings';
  import { command } from '../app/calls';
  import { t } from '../ui/language.svelte';
  import LessonList from './LessonList.svelte';
  import { optionsOf } from './options';
  import CodePrompt from './room/CodePrompt.svelte';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();
</script>

<div class="columns">
  {#if area.view.canChangeRoom}<LessonList {area} />{:else}<CodePrompt />{/if}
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
</div>

<style>
  section {
    gap: var(--gap-s);
  }
</style>
