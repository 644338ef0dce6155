<script lang="ts">
  import type { PendingErasure } from '../../shared/contract/pupils';
  import { lessonName } from '../../shared/phrases';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import { t } from '../ui/language.svelte';
  import { holdingsOf } from './holdings';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const pending = new Live('pendingErasures');

  function describe({ lesson, name, ...held }: PendingErasure): string {
    if (lesson !== undefined)
      return t('teacher.pending.lesson', {
        lesson: lessonName({ id: lesson }),
        rounds: held.rounds,
      });
    const things = holdingsOf(held);
    return name
      ? t('teacher.pending.pupil', { name, things })
      : t('teacher.pending.unnamed', { things });
  }
</script>

{#each pending.value ?? [] as erasure (erasure.id)}
  <div class="card tinted row" data-tint="loss" role="group" aria-labelledby="pending-{erasure.id}">
    <p id="pending-{erasure.id}">{describe(erasure)}</p>
    {#each [true, false] as accept (accept)}
      <button onclick={() => area.report(command('settleErasure', { id: erasure.id, accept }))}>
        {t(accept ? 'teacher.pending.erase' : 'teacher.pending.keep')}
      </button>
    {/each}
  </div>
{/each}

<style>
  p {
    flex: 1 1 20rem;
  }
</style>
