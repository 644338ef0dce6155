<script lang="ts">
  import { type BugAnswer, type BugId, BUGS } from '../../../shared/bug-hunt';
  import { number, t } from '../../ui/language.svelte';
  import BugPicture from '../hunt/BugPicture.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    /** For the teacher's copy. */
    answers?: Record<BugId, BugAnswer>;
  }

  const { answers }: Props = $props();

  const title = t('room.lessons.bug.title');
</script>

<Sheet
  title={answers ? t('print.answersFor', { title }) : title}
  task={t('sheet.bug.aim')}
  isForTeacher={!!answers}
>
  {#if !answers}<p>{t('task.hunt.how')}</p>{/if}
  <table class="still">
    <thead>
      <tr>
        <th class="bug">{t('task.hunt.bug')}</th>
        <th>{t('task.hunt.saw')}</th>
        <th class="line">{t('task.hunt.line')}</th>
        <th class="why">{t('task.hunt.why')}</th>
      </tr>
    </thead>
    <tbody>
      {#each BUGS as bug, place (bug)}
        {const answer = $derived(answers?.[bug])}
        <tr>
          <th>
            <BugPicture {bug} caught={false} /><br />{t('hunt.title', {
              number: place + 1,
              name: t(`hunt.bugs.${bug}.name`),
            })}
          </th>
          {#if answer}
            <td>{t(`hunt.bugs.${bug}.report`)}</td>
            <td>{answer.lines.map(number).join(', ')}</td>
            <td>
              <pre dir="ltr" lang="en">{answer.code}</pre>
              {t(`hunt.bugs.${bug}.${answer.fix}`)}
            </td>
          {:else}<td></td><td></td><td></td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  <p><strong>{t('sheet.bug.harder')}</strong></p>
  <p class="answer">{answers ? t('answers.bug.harder') : ''}</p>
</Sheet>

<style>
  table {
    --bug: 3.6rem;
    table-layout: fixed;
  }
  th {
    text-align: center;
  }
  .bug {
    width: 9em;
  }
  .line {
    width: 4.5em;
  }
  .why {
    width: 45%;
  }
  pre {
    font: 8.5pt / 1.15 var(--code-font);
    white-space: pre-wrap;
  }
  .answer {
    min-height: 4em;
  }
</style>
