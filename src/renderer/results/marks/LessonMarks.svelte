<script lang="ts" module>
  import type { Mark, MarkSheet } from '../../../shared/contract/marks';

  export function saysMoreThanTookPart(mark?: Mark): boolean {
    if (!mark) return false;
    const { answers, guess, stars, bugs, wrongTries } = mark;
    return guess !== undefined || Object.keys(answers).length + stars + bugs + wrongTries > 0;
  }
</script>

<script lang="ts">
  import { choiceText, questionById } from '../../../shared/quiz';
  import { number, t, text } from '../../ui/language.svelte';
  import Judged from './Judged.svelte';
  import MarkTable from './MarkTable.svelte';

  interface Props {
    sheet: MarkSheet;
  }

  const { sheet }: Props = $props();
</script>

{#each sheet.lessons as { id, questions, fields } (id)}
  <section class="card stack">
    <h2>{t('marks.title')}</h2>
    <MarkTable label={t('marks.title')} rows={sheet.rows}>
      {#snippet headings()}
        {#each fields as field (field)}<th scope="col">{t(`marks.fields.${field}`)}</th>{/each}
        {#each questions as question (question)}
          {const answers = $derived(
            sheet.rows.flatMap(({ marks }) => marks[id]?.answers[question] ?? []),
          )}
          {const right = $derived(answers.filter((each) => each === questionById(question).right))}
          <th scope="col">
            <small>{t(`quiz.${question}.question`)}</small>
            {#if answers.length > 0}{t('marks.score', {
                right: right.length,
                of: answers.length,
              })}{/if}
          </th>
        {/each}
      {/snippet}
      {#snippet cells({ marks })}
        {const mark = $derived(marks[id])}
        {#if mark}
          {#each fields as field (field)}
            <td>
              {#if field !== 'guess'}{number(mark[field])}
              {:else if mark.guess}
                <Judged
                  words={t(`mystery.kinds.${mark.guess.kind}`)}
                  isRight={mark.guess.isRight}
                />
              {/if}
            </td>
          {/each}
          {#each questions as question (question)}
            {const choice = $derived(mark.answers[question])}
            {const isRight = $derived(choice === questionById(question).right)}
            <td>
              <!-- A wrong choice is spelt out, since it says what the pupil believes. -->
              {#if choice}<Judged
                  words={isRight ? '' : text(choiceText(question, choice))}
                  {isRight}
                />{/if}
            </td>
          {/each}
        {:else}
          <td colspan={fields.length + questions.length}><small>{t('marks.absent')}</small></td>
        {/if}
      {/snippet}
    </MarkTable>
  </section>
{/each}
