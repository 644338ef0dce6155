<script lang="ts">
  import type { MarkSheet } from '../../../shared/contract/marks';
  import { lessonName } from '../../../shared/phrases';
  import { countRight } from '../../../shared/quiz';
  import { t, text } from '../../ui/language.svelte';
  import { dayName } from '../wording';
  import Judged from './Judged.svelte';
  import MarkTable from './MarkTable.svelte';

  interface Props {
    label: string;
    sheet: MarkSheet;
  }

  const { label, sheet }: Props = $props();

  const latestFirst = $derived(sheet.lessons.toReversed());
</script>

<MarkTable {label} rows={sheet.rows}>
  {#snippet headings()}
    {#each latestFirst as lesson (lesson.id)}
      <th scope="col">
        <bdi>{text(lessonName(lesson))}</bdi>
        {#if lesson.label && lesson.day}<small>{dayName(lesson.day)}</small>{/if}
      </th>
    {/each}
  {/snippet}
  {#snippet cells({ marks })}
    {#each latestFirst as { id, questions, fields } (id)}
      {const mark = $derived(marks[id])}
      <td>
        {#if mark}
          {const answered = $derived(Object.keys(mark.answers).length)}
          {const right = $derived(countRight(mark.answers))}
          <strong class={{ tinted: right > 0 && right === questions.length }} data-tint="win">
            {answered > 0 ? t('marks.score', { right, of: answered }) : t('marks.tookPart')}
          </strong>
          {#each fields as field (field)}
            {const name = $derived(t(`marks.fields.${field}`))}
            {#if field !== 'guess'}
              <small>{t('marks.labelled', { label: name, value: mark[field] })}</small>
            {:else if mark.guess}
              {const value = $derived(t(`mystery.kinds.${mark.guess.kind}`))}
              <small>
                <Judged
                  words={t('marks.labelled', { label: name, value })}
                  isRight={mark.guess.isRight}
                />
              </small>
            {/if}
          {/each}
        {:else}<small>{t('marks.absent')}</small>{/if}
      </td>
    {/each}
  {/snippet}
</MarkTable>

<style>
  th {
    min-width: 10em;
  }
  .tinted {
    margin-inline: -0.3em;
    padding-inline: 0.3em;
    border-radius: 0.3em;
  }
</style>
