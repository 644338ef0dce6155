<script lang="ts">
  import type { PendingDeletion } from '../../shared/contract/pupils';
  import { lessonName } from '../../shared/phrases';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import { t } from '../ui/language.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const pending = new Live('pendingDeletions');

  function describe({ lesson, name, rounds }: PendingDeletion): string {
    const things = t('results.rounds', { rounds });
    if (lesson !== undefined)
      return t('teacher.pending.lesson', { lesson: lessonName({ id: lesson }), things });
    return name
      ? t('teacher.pending.pupil', { name, things })
      : t('teacher.pending.unnamed', { things });
  }
</script>

{#each pending.value ?? [] as deletion (deletion.id)}
  <div
    class="card tinted row"
    data-tint="loss"
    role="group"
    aria-labelledby="pending-{deletion.id}"
  >
    <p id="pending-{deletion.id}">{describe(deletion)}</p>
    {#each [true, false] as accept (accept)}
      <button onclick={() => area.report(command('settleDeletion', { id: deletion.id, accept }))}>
        {t(accept ? 'teacher.lessons.delete' : 'teacher.pending.keep')}
      </button>
    {/each}
  </div>
{/each}

<style>
  p {
    flex: 1 1 20rem;
  }
</style>
