<script lang="ts">
  import type { PupilFact, PupilFile } from '../../shared/contract/pupils';
  import { lessonName } from '../../shared/phrases';
  import { noonOf } from '../../shared/results';
  import { RuleList } from '../robots';
  import { t, text } from '../ui/language.svelte';

  interface Props {
    file: PupilFile;
  }

  const { file }: Props = $props();
</script>

{#snippet list(facts: PupilFact[])}
  <ul>
    {#each facts as { words, rounds, robot }, index (index)}
      <li>
        {#each words as word, place (place)}{place > 0 ? ' · ' : ''}<bdi>{text(word)}</bdi>{/each}
        {#if rounds}
          {const moves = $derived(
            rounds.map(
              ({ player, opponent }) => `${t(`shapes.${player}`)}–${t(`shapes.${opponent}`)}`,
            ),
          )}
          <small>{t('pupilFile.rounds', { moves: moves.join(', ') })}</small>
        {/if}
        {#if robot}<RuleList rules={robot.rules} look={robot.look} />{/if}
      </li>
    {/each}
  </ul>
{/snippet}

<article class="stack">
  <h1>{t('pupilFile.title', { name: file.name })}</h1>
  <p>{t('pupilFile.about', { moment: Date.now() })}</p>
  {@render list(file.facts)}
  {#each file.lessons as lesson (lesson.id)}
    {const { label, day, className } = $derived(lesson)}
    {const date = $derived(label && day && t('results.date', { day: noonOf(day) }))}
    <section>
      <h2>{[text(lessonName(lesson)), date, className].filter(Boolean).join(' · ')}</h2>
      {@render list(lesson.facts)}
    </section>
  {/each}
</article>

<style>
  h1 {
    font-size: 1.6rem;
  }
  h2 {
    border-bottom: 1pt solid;
    font-size: 1.1rem;
    break-after: avoid;
  }
  li {
    padding-block: 0.15em;
    break-inside: avoid;
  }
  small {
    display: block;
  }
</style>
