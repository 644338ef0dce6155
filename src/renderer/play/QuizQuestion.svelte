<script lang="ts">
  import { onMount } from 'svelte';
  import {
    choiceText,
    type NextQuestion,
    questionById,
    QUIZ_CHOICES,
    type QuizChoice,
  } from '../../shared/quiz';
  import ShapeRow from '../hands/ShapeRow.svelte';
  import { arrowKeys } from '../input/focus';
  import { isCharacter, otherLegend } from '../input/keys';
  import { announce } from '../ui/announcer.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t, text } from '../ui/language.svelte';

  interface Props {
    question: NextQuestion;
    onanswer: (choice: QuizChoice) => void;
  }

  const { question, onanswer }: Props = $props();
  const id = $props.id();

  const { pictures } = $derived(questionById(question.id));
  const heading = $derived(t('quiz.number', { number: question.number, of: question.of }));
  const asked = $derived(t(`quiz.${question.id}.question`));
  const wordsOf = (choice: QuizChoice): string => text(choiceText(question.id, choice));

  let chosen = $state<QuizChoice>();
  let form: HTMLFormElement;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (chosen) onanswer(chosen);
  }

  function chooseByLetter(event: KeyboardEvent): void {
    const letter = isCharacter(event) && (otherLegend(event) ?? event.key.toLowerCase());
    const choice = QUIZ_CHOICES.find((each) => each === letter);
    if (!choice) return;
    chosen = choice;
    form.querySelector<HTMLElement>(`[value=${choice}]`)?.focus();
  }

  // A child who can't read hears every choice before picking one.
  onMount(() => announce([heading, asked, ...QUIZ_CHOICES.map(wordsOf)].join('\n')));
</script>

<svelte:window onkeydown={chooseByLetter} />

<form class="stack" {onsubmit} bind:this={form} {@attach arrowKeys}>
  <!-- An answer can't be changed, so the focus starts where a stray Enter picks nothing. -->
  <h1 tabindex="-1" data-home>{heading}</h1>
  <div class="card question">
    <ShapeRow shapes={pictures?.question} />
    <p {id}>{asked}</p>
  </div>
  <div class="stack" role="group" aria-labelledby={id} data-answers>
    {#each QUIZ_CHOICES as choice (choice)}
      <label class="option">
        <input type="radio" name={id} value={choice} bind:group={chosen} />
        <kbd aria-hidden="true">{choice.toUpperCase()}</kbd>
        <span>{wordsOf(choice)}</span>
        <ShapeRow shapes={pictures?.[choice]} />
      </label>
    {/each}
    <button class="primary" disabled={!chosen}><Icon name="play" />{t('quiz.send')}</button>
  </div>
</form>

<style>
  form {
    flex: 1;
    justify-content: center;
    width: min(44rem, 100%);
    margin-inline: auto;
  }
  h1 {
    outline: 0;
    font-size: 1.2rem;
  }
  .question {
    --icon: min(5rem, 13vh, 14vw);
    font-size: 1.6rem;
    font-weight: 650;
    text-align: center;
  }
  label {
    --icon: min(2.8rem, 8vw);
    justify-content: start;
    min-height: 3.6rem;
    padding-block: 0.2rem;
    font-size: 1.3rem;
  }
  span {
    flex: 1;
  }
  kbd {
    flex: none;
  }
  button {
    align-self: center;
    font-size: 1.3rem;
  }
</style>
