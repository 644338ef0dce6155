<script lang="ts">
  import { type Answer, choicesFitting, type Question, shortestStart } from '../../shared/answers';
  import type { RuleSetId } from '../../shared/domain';
  import { ruleSet } from '../../shared/rule-sets';
  import type { LadderBoard } from '../../shared/view';
  import { arrowStep } from '../input/focus';
  import { isCharacter, otherLegend, shapeForDigit, typeInstead } from '../input/keys';
  import Icon from '../ui/Icon.svelte';
  import { language, text } from '../ui/language.svelte';
  import TextField from '../ui/TextField.svelte';
  import ChoiceButton from './ChoiceButton.svelte';

  interface Props {
    /** Missing while an opening throw is in the air. */
    question?: Question;
    fieldLabel: string;
    /** For a question with no choices. */
    submitLabel: string;
    /** For a screen reader to hear before the question, as focus enters. */
    lead?: string;
    /** For the faces of the ladder's answers. */
    ladder?: LadderBoard;
    rules?: RuleSetId;
    typed?: string;
    onanswer: (text: string) => void;
    onchoose?: (choice: Answer) => void;
  }

  let {
    question,
    fieldLabel,
    submitLabel,
    lead = '',
    ladder,
    rules,
    typed = $bindable(''),
    onanswer,
    onchoose,
  }: Props = $props();

  let buttonFocused = $state(false);
  let field = $state<HTMLInputElement>();
  let buttons: HTMLElement;

  const prompt = $derived(question ? text(question.prompt) : '');
  const choices = $derived(question?.choices ?? []);
  const { shapes } = $derived(ruleSet(rules));
  const empty = $derived(typed.trim() === '');
  const instant = $derived(question?.shortcuts === 'digits');
  const lit = $derived.by(() => {
    if (buttonFocused) return undefined;
    if (empty) return question?.highlighted;
    const [choice, another] = fitting(typed);
    return another ? undefined : choice;
  });

  function fitting(start: string): Answer[] {
    return question ? choicesFitting(question, start, language.translator) : [];
  }

  function send(choice?: Answer): void {
    const answer = typed;
    typed = '';
    field?.focus();
    if (choice) onchoose?.(choice);
    else onanswer(answer);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    send(empty ? lit : undefined);
  }

  function keyOf(choice: Answer, index: number): string {
    if (instant || !question) return `${index + 1}`;
    return shortestStart(question, choice, language.translator).toUpperCase();
  }

  function moveHighlight(step: number): void {
    const all = [...buttons.querySelectorAll('button')];
    const from = all.findIndex((button) => button.matches(':focus, [data-lit]'));
    all.at(from < 0 && step < 0 ? -1 : (from + step) % all.length)?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const shape = empty ? shapeForDigit(event, shapes) : undefined;
    // One throw too many must not spoil the answer to what is asked after a match.
    if (shape && (question?.highlighted || ladder?.cards)) return event.preventDefault();
    const step = arrowStep(event, buttons);
    const movesCaret = !buttonFocused && typed !== '' && /Left|Right/.test(event.key);
    if (shape && instant) send(shape);
    else if (step && !movesCaret && choices.length > 0) moveHighlight(step);
    else return;
    event.preventDefault();
  }

  /** Typing goes to the field from anywhere on the screen. */
  function catchTyping(event: KeyboardEvent): void {
    const types = (isCharacter(event) && event.key !== ' ') || event.key === 'Backspace';
    if (!types || event.defaultPrevented) return;
    if (field?.form?.contains(event.target as Node) || !shapeForDigit(event, shapes))
      field?.focus();

    // The key that a button shows works on every layout.
    const legend = otherLegend(event);
    if (legend && fitting(typed + event.key).length === 0 && fitting(typed + legend).length > 0)
      typeInstead(event, legend);
  }
</script>

<svelte:window onkeydown={catchTyping} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it hears its own controls' keys) -->
<form {onsubmit} {onkeydown}>
  <fieldset class="stack" aria-label={`${lead} ${prompt}`.trim()}>
    <div class="ask">
      <p>{prompt}</p>
      <TextField
        aria-label={fieldLabel}
        placeholder={fieldLabel}
        inputmode={question?.id === 'number' || question?.id === 'integer' ? 'numeric' : undefined}
        bind:value={typed}
        bind:element={field}
        data-home
      />
      {#if question && choices.length === 0}<button class="primary">
          <Icon name="play" />{submitLabel}
        </button>{/if}
    </div>
    <div
      class={[
        'choices',
        { four: choices.length > 3, five: choices.length > 4, cards: ladder?.cards },
      ]}
      hidden={question && choices.length === 0}
      bind:this={buttons}
      onfocusin={() => (buttonFocused = true)}
      onfocusout={() => queueMicrotask(() => (buttonFocused = buttons?.matches(':focus-within')))}
    >
      {#each choices as choice, index (choice)}
        <ChoiceButton
          value={choice}
          {ladder}
          {rules}
          key={keyOf(choice, index)}
          needsEnter={!instant}
          lit={choice === lit}
          onclick={() => send(choice)}
        />
      {/each}
    </div>
  </fieldset>
</form>

<style>
  form {
    container-type: inline-size;
    isolation: isolate;
  }

  .ask {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-s) var(--gap);
    align-items: center;
    justify-content: center;
    font-size: var(--ask-size, clamp(1.05rem, min(3.3cqw, 4vh), 1.5rem));
    font-weight: 600;
  }

  .ask :global(input) {
    flex: 1 1 var(--field-width, 7em);
    max-width: 20em;
    scroll-margin-bottom: min(4.4rem, 13vh);
    padding-block: min(0.2em, 0.6vh);
  }
  .ask button {
    padding-block: 0.2em;
  }

  .choices:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    min-height: var(--choice-height);
  }
  .choices {
    --choice-size: clamp(1rem, min(3.3cqw, 4vh), 1.45rem);
    --choice-height: max(var(--target), min(2.9 * var(--choice-size), 10vh));
  }
  .choices.cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(40%, min(17rem, 100%)), 1fr));
  }
  .four {
    --choice-size: clamp(0.8rem, 2.6cqw, 1.45rem);
  }
  /* Equal in every language: a shape with a row to itself would be picked more often. */
  .choices.five {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.6em, 1fr));
    gap: var(--gap-s);
    font-size: var(--choice-size);
  }
</style>
