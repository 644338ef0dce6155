<script lang="ts">
  import { type Exercise, EXERCISES } from '../../../shared/code';
  import type { Reply } from '../../../shared/contract';
  import type { Message } from '../../../shared/i18n';
  import { query } from '../../app/calls';
  import { savePdf } from '../../app/print';
  import { t } from '../../ui/language.svelte';
  import TaskSheet from './TaskSheet.svelte';

  interface Props {
    onsave: (saving: Promise<Reply<Message>>) => void;
  }

  const { onsave }: Props = $props();

  async function saveTask(exercise: Exercise): Promise<Reply<Message>> {
    const file = { name: `roshambo-task-${exercise}` };
    const reply = await query('taskSheet', { exercise });
    return reply.ok ? savePdf(TaskSheet, { exercise, sheet: reply.value }, file) : reply;
  }
</script>

<h3 id="task-sheets">{t('task.heading')}</h3>
<div class="row" role="group" aria-labelledby="task-sheets">
  {#each EXERCISES as exercise (exercise)}
    <button onclick={() => onsave(saveTask(exercise))}>{t(`games.${exercise}.title`)}</button>
  {/each}
</div>

<style>
  button {
    flex: 1 1 auto;
  }
</style>
