<script lang="ts">
  import { OUTCOMES, type Score } from '../../shared/words';
  import { words } from '../wording/play';

  interface Props {
    score: Score;
  }

  const { score }: Props = $props();
</script>

<ul aria-label={words.score}>
  {#each OUTCOMES as outcome (outcome)}
    <li class="card tinted" data-tint={outcome}>
      {words.outcomes[outcome]}
      {#key score[outcome]}<strong class={{ scored: score[outcome] > 0 }}>
          {score[outcome]}
        </strong>{/key}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: var(--gap-s);
  }

  li {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    align-items: center;
    padding: 0.25em 0.1em;
    font-weight: 600;
    white-space: nowrap;
  }

  strong {
    font-size: 2.2em;
    line-height: 1;
  }
  .scored {
    animation: pop 250ms;
  }
</style>
