<script lang="ts">
  import type { Exercise, TaskSheet } from '../../../shared/code';
  import { t } from '../../ui/language.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    exercise: Exercise;
    sheet: TaskSheet;
  }

  const { exercise, sheet }: Props = $props();

  const hasPicks = $derived(exercise !== 'integer');
  const hasAnswers = $derived(exercise !== 'luck');
</script>

{#snippet terminal(lines: string[])}<pre dir="ltr" lang="en">{lines.join('\n')}</pre>{/snippet}

<Sheet
  title={t('task.title', { exercise: t(`games.${exercise}.title`) })}
  task={t(`task.${exercise}`)}
>
  <h2>{t('task.sample')}</h2>
  <div class="sample">{@render terminal(sheet.sampleRun)}</div>
  <h2>{t('task.cases')}</h2>
  <p>{t(hasPicks ? 'task.howToTest' : 'task.spaces')}</p>
  <table>
    <thead>
      <tr>
        {#if hasPicks}<th>{t('task.numbersColumn')}</th>{/if}
        {#if hasAnswers}<th>{t('task.typed')}</th>{/if}
        <th>{t('task.prints')}</th>
        <th>{t('task.passed')}</th>
      </tr>
    </thead>
    <tbody>
      {#each sheet.cases as { numbers, typed, prints }, index (index)}
        <tr>
          {#if hasPicks}<td>{@render terminal([numbers.join(', ') || '–'])}</td>{/if}
          {#if hasAnswers}
            <td>
              {#if typed}{@render terminal([typed.replaceAll(' ', '␣')])}{:else}{t(
                  'task.nothing',
                )}{/if}
            </td>
          {/if}
          <td>{@render terminal(prints)}</td>
          <td></td>
        </tr>
      {/each}
    </tbody>
  </table>
</Sheet>

<style>
  h2 {
    font-size: 1.1rem;
  }
  pre {
    font: 8.5pt / 1.15 var(--code-font);
    white-space: pre-wrap;
  }
  .sample {
    padding: 0.4em 0.8em;
    border-inline-start: 3pt solid #777;
  }
</style>
