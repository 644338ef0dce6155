<script lang="ts">
  import type { Message } from '../../shared/i18n';
  import { goalByHand } from '../../shared/robots';
  import type { MatchBoard } from '../../shared/view';
  import { text } from '../ui/language.svelte';

  interface Props {
    goal: Message;
    match: MatchBoard;
  }

  const { goal, match }: Props = $props();

  const MAX_DOTS = 10;

  const wins = $derived(match.ladder ? goalByHand(match.ladder.rung).wins : match.firstTo);
</script>

<p class="card goal">
  {text(goal)}
  {#if wins && wins <= MAX_DOTS}
    <span aria-hidden="true">
      {#each { length: wins }, dot (dot)}<i
          class={{ won: dot < (match.points?.player ?? match.score.win) }}
        ></i>{/each}
    </span>
  {/if}
</p>

<style>
  p {
    display: grid;
    gap: 0.15em;
    justify-items: center;
    padding: 0.2em 0.6em 0.35em;
    font-size: min(1.05rem, 2.6cqw, 7cqh);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }
  span {
    display: flex;
    gap: 0.15em;
  }
  i {
    width: 1em;
    height: 1em;
    border: 0.12em solid var(--edge);
    border-radius: 50%;
  }
  .won {
    background: var(--accent);
    forced-color-adjust: none;
    animation: pop 300ms;
  }
</style>
