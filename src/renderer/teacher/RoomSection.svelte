<script lang="ts">
  import { command } from '../app/calls';
  import { focusHome } from '../input/focus';
  import { t, text } from '../ui/language.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const { classFolder } = $derived(area.view);
  const fixed = $derived(area.view.fixed.includes('classFolder'));
  const { status } = $derived(area.folder);
</script>

<div class="columns">
  <section class="card stack">
    <h2>{t('teacher.room.folder')}</h2>
    <p>{t('teacher.room.about')}</p>
    {#if classFolder}
      <strong><bdi>{status?.path ?? classFolder}</bdi></strong>
      {#if status}
        <p class="card tinted" data-tint={status.problem ? 'loss' : 'win'} aria-live="polite">
          <strong>
            {status.problem
              ? text(status.problem)
              : t('teacher.room.computers', { computers: status.computers })}
          </strong>
          {t(status.behind ? 'teacher.room.behind' : 'teacher.room.upToDate')}
        </p>
        {#if status.skipped.length > 0}
          <h3>{t('teacher.room.skipped')}</h3>
          {#each status.skipped as problem, index (index)}<small class="problem">
              {text(problem)}
            </small>{/each}
        {/if}
      {/if}
    {/if}
    <div class="row">
      <button
        class="primary"
        disabled={fixed}
        onclick={() => area.report(command('chooseClassFolder'))}
      >
        {t('teacher.room.choose')}
      </button>
      {#if classFolder}
        <button disabled={fixed} onclick={() => (focusHome(), area.set('classFolder', null))}>
          {t('teacher.room.leave')}
        </button>
      {/if}
    </div>
  </section>
  <section class="card stack">
    <h2>{t('teacher.room.stick')}</h2>
    <p>{t('teacher.room.stickAbout')}</p>
    <div class="row">
      <button onclick={() => area.report(command('copyToDrive'))}>{t('teacher.room.copy')}</button>
      <button onclick={() => area.report(command('importLessons'))}>
        {t('teacher.room.import')}
      </button>
    </div>
  </section>
</div>

<style>
  small,
  bdi {
    overflow-wrap: anywhere;
  }
</style>
