<script lang="ts">
  import { choiceText, questionById, type QuestionTally, QUIZ_CHOICES } from '../../shared/quiz';
  import ShapeRow from '../hands/ShapeRow.svelte';
  import { number, t, text } from '../ui/language.svelte';
  import Bar from './Bar.svelte';

  interface Props {
    quiz: QuestionTally[];
    /** The right choice stands alone, with its reason. */
    showsRight: boolean;
  }

  const { quiz, showsRight }: Props = $props();
</script>

<div class="questions">
  {#each quiz as { question, counts } (question)}
    {const { right, pictures } = $derived(questionById(question))}
    {const total = $derived(counts.a + counts.b + counts.c)}
    <section>
      <h2>{t(`quiz.${question}.question`)}</h2>
      {#each showsRight ? [right] : QUIZ_CHOICES as choice (choice)}
        <div>
          <p>
            <b>{choice.toUpperCase()}</b>
            {text(choiceText(question, choice))}{showsRight ? ' ✓' : ''}
            <ShapeRow shapes={pictures?.[choice]} />
          </p>
          <div class="count">
            <Bar tint={showsRight ? 'win' : 'paper'} share={total && counts[choice] / total} />
            {showsRight
              ? t('room.tile.progress', { done: counts[choice], of: total })
              : number(counts[choice])}
          </div>
        </div>
      {/each}
      {#if showsRight}<p class="why">{t(`quiz.${question}.why`)}</p>{/if}
    </section>
  {/each}
</div>

<style>
  .questions {
    --icon: 1.15em;
    display: grid;
    grid-template: repeat(4, auto) / repeat(3, 1fr);
    gap: 0.8em 1.1em;
    line-height: 1.1;
  }
  section {
    display: grid;
    grid-row: 1 / -1;
    grid-template-rows: subgrid;
  }
  section > div {
    align-self: end;
  }
  h2 {
    padding-bottom: 0.3em;
    border-bottom: 0.1em solid var(--edge);
    font-size: 1em;
  }
  .count {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.4em;
    align-items: center;
    font-weight: 650;
  }
</style>
