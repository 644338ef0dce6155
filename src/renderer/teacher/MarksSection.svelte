<script lang="ts">
  import { Live } from '../app/live.svelte';
  import { command } from '../app/calls';
  import { ClassMarks } from '../results';
  import { t } from '../ui/language.svelte';
  import Loading from './Loading.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const { classes, currentClass } = $derived(area.view);
  let chosen = $state<string>();
  const id = $derived(
    (classes.find((each) => each.id === (chosen ?? currentClass)) ?? classes[0])?.id ?? '',
  );
  const sheet = new Live('classMarks', () => ({ id }));
</script>

<section class="card stack">
  {#if classes.length > 0}
    <div class="row">
      <select aria-label={t('teacher.plan.class')} bind:value={() => id, (next) => (chosen = next)}>
        {#each classes as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <button onclick={() => area.report(command('exportMarks', { id }))}>
        {t('marks.export')}
      </button>
      <small>{t('marks.about')}</small>
      <Loading of={sheet} />
    </div>
  {/if}
  {#if sheet.value?.lessons.length}
    <ClassMarks label={t('teacher.pages.marks')} sheet={sheet.value} />
  {:else if sheet.value}<p>{t('marks.none')}</p>{/if}
</section>
