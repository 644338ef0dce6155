<script lang="ts">
  import { type HuntMove, type OpenBug, TEST_ANSWERS, TEST_ROUNDS } from '../../../shared/bug-hunt';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../ui/language.svelte';
  import AnswerButtons from '../AnswerButtons.svelte';
  import CaseGrid from './CaseGrid.svelte';
  import PickBars from './PickBars.svelte';

  interface Props {
    bug: OpenBug;
    onmove: (move: HuntMove) => void;
  }

  const { bug, onmove }: Props = $props();

  const { stage, cases, last, cleared } = $derived(bug);
  const output = $derived(last?.output.join('\n') ?? 'Your choice: ');
</script>

<section class="stack" aria-label={t('hunt.test')}>
  <AnswerButtons
    answers={TEST_ANSWERS}
    label={t('hunt.test')}
    onanswer={(answer) => onmove({ type: 'play', answer })}
  />
  <div class="terminal" role="group" aria-label={t('hunt.output')} dir="ltr">
    <samp lang="en">{output}</samp>
  </div>
  <button
    class={{ primary: stage === 'test' || (stage === 'find' && cases.length === 0) }}
    data-home={stage === 'find' || stage === 'test' || undefined}
    onclick={() => onmove({ type: 'run' })}
  >
    <Icon name="play" />{t('hunt.run', { rounds: TEST_ROUNDS })}
  </button>
  <div class="card stack evidence">
    <CaseGrid {cases} {last} marksWrong={stage !== 'find' || cleared.length > 0} />
    <PickBars {cases} />
  </div>
</section>

<style>
  section,
  .evidence {
    flex: 1;
    gap: var(--gap-s);
  }
  .terminal {
    min-height: calc(4lh + 0.5rem);
    padding: 0.25rem var(--gap);
    border-radius: var(--radius);
    background: var(--code);
    color: var(--code-text);
    font: 0.73rem / 1.3 var(--code-font);
  }
  samp {
    font: inherit;
    white-space: pre-wrap;
  }
  .evidence {
    padding: var(--gap-s);
  }
  /* In one column, the program goes between this button and the rest. */
  @container window (width < 47rem) {
    section {
      display: contents;
    }
    section > :global(*),
    .evidence {
      flex: 1 1 100%;
    }
    section > button {
      order: -2;
      padding-block: 0.1em;
    }
  }
</style>
