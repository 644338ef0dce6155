<script lang="ts">
  import { t } from '../ui/language.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  async function importLessons(from: 'file' | 'folder'): Promise<void> {
    area.say(await area.work('importLessons', { from }));
  }
</script>

<section class="card stack">
  <h2>{t('teacher.pages.backups')}</h2>
  <p>{t('teacher.room.backupsAbout')}</p>
  <div class="row">
    <button class="primary" onclick={async () => area.say(await area.work('saveBackup'))}>
      {t('teacher.room.backup')}
    </button>
    {#if area.view.canChangeRoom}
      <button onclick={() => importLessons('file')}>{t('teacher.room.importFile')}</button>
      <button onclick={() => importLessons('folder')}>{t('teacher.room.importFolder')}</button>
    {/if}
  </div>
  <small>{t('teacher.lessons.folder', { path: area.view.dataFolder })}</small>
</section>

<style>
  section {
    max-width: 44rem;
  }
  small {
    user-select: text;
  }
</style>
