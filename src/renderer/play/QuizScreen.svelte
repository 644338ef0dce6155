<script lang="ts">
  import { store } from '../app/view-store.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/language.svelte';
  import Page from '../ui/Page.svelte';
  import ShapeRow from '../hands/ShapeRow.svelte';
  import { SHAPES } from '../../shared/domain';
  import QuizQuestion from './QuizQuestion.svelte';

  const question = $derived(store.view.computer.lesson?.nextQuestion);
</script>

{#key question?.id}
  <Page>
    {#if question}
      <QuizQuestion {question} onanswer={(choice) => store.act({ type: 'answer-quiz', choice })} />
    {:else}
      <!-- It doesn't say what was right, since the neighbours may still be answering. -->
      <div class="card stack">
        <p><ShapeRow shapes={SHAPES} /></p>
        <h1 id="thanks">{t('quiz.thanks')}</h1>
        <div class="row" role="group" aria-labelledby="thanks">
          <button
            class="primary"
            onclick={() => store.act({ type: 'go', place: 'menu' })}
            data-home
          >
            <Icon name="play" />{t('leaving.another')}
          </button>
          <button onclick={() => store.act({ type: 'new-player' })}>
            <Icon name="swap" />{t('leaving.newPlayer')}
          </button>
        </div>
      </div>
    {/if}
  </Page>
{/key}

<style>
  .card {
    --icon: min(8rem, 24vmin);
    flex: 1;
    gap: var(--gap-l);
    align-items: center;
    justify-content: center;
    font-size: 1.2rem;
    text-align: center;
  }
  .row {
    justify-content: center;
  }
</style>
