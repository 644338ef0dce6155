<script lang="ts" generics="Answer extends TestAnswer">
  import type { TestAnswer } from '../../shared/bug-hunt';
  import { arrowKeys } from '../input/focus';
  import { isChord } from '../input/keys';
  import AnswerLabel from './AnswerLabel.svelte';

  interface Props {
    answers: readonly Answer[];
    label: string;
    onanswer: (answer: Answer) => void;
  }

  const { answers, label, onanswer }: Props = $props();

  /** The digits go by their position, as in a game. */
  function onkeydown(event: KeyboardEvent): void {
    const answer = answers[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
    const isTyping = event.target instanceof HTMLInputElement;
    if (answer && !isTyping && !isChord(event)) onanswer(answer);
  }
</script>

<svelte:window {onkeydown} />

<div class="row" role="group" aria-label={label} {@attach arrowKeys}>
  {#each answers as answer, index (answer)}
    <button class="tinted" data-tint={answer} onclick={() => onanswer(answer)}>
      <AnswerLabel {answer} /><kbd aria-hidden="true">{index + 1}</kbd>
    </button>
  {/each}
</div>

<style>
  div {
    gap: var(--gap-s);
  }
  button {
    --icon-skin: white;
    flex: 1 1 auto;
    gap: 0.2em;
    padding: 0.1em 0.25em;
    font-size: 0.8rem;
  }
  [data-tint='banana'] {
    --tint: #fff3b0;
  }
</style>
