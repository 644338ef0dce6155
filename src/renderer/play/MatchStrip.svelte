<script lang="ts">
  import type { Outcome } from '../../shared/domain';
  import { picture } from '../../shared/i18n';
  import type { MatchBoard } from '../../shared/view';
  import { moodOf } from '../hands/mood';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { number, t } from '../ui/language.svelte';
  import { headlineOf } from './headline';

  interface Props {
    match: MatchBoard;
    player: string;
  }

  const { match, player }: Props = $props();

  const SLOTS = 10;
  const MARKS: Record<Outcome, string> = {
    win: 'M1 5.5 4 8.5 9 1.5',
    draw: 'M1.5 3h7m-7 4h7',
    loss: 'm2 2 6 6m0-6L2 8',
  };

  /** A long match shows its latest rounds, and the one to come. */
  const slots = $derived.by(() => {
    const reached = match.played.length + (match.result ? 0 : 1);
    const length = Math.min(SLOTS, match.firstTo ? reached : match.rounds);
    const first = Math.max(0, reached - length);
    return Array.from({ length }, (_, slot) => first + slot);
  });
</script>

<ol aria-label={t('table.soFar')}>
  {#each slots as index (index)}
    {const hands = $derived(match.played[index])}
    {const outcome = $derived(match.outcomes[index])}
    {#if hands && outcome}
      {const mood = $derived(moodOf(outcome, match))}
      <li class={['tinted', match.friend && outcome]} data-tint={mood}>
        <span class="spoken">
          {t('table.past', {
            round: index + 1,
            mine: picture(hands.player),
            theirs: picture(hands.opponent),
            verdict: headlineOf('round', outcome, player, match.friend),
          })}
        </span>
        <ShapeIcon shape={hands.player} />
        <svg viewBox="0 0 10 10" aria-hidden="true"><path d={MARKS[mood]} /></svg>
        <ShapeIcon shape={hands.opponent} />
      </li>
    {:else}
      <li class={{ next: index === match.played.length }} aria-hidden="true">
        {number(index + 1)}
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.4cqw;
    justify-content: center;
    container-type: inline-size;
    isolation: isolate;
  }

  li {
    --icon: min(1.7 * var(--unit), 3.9cqw);
    display: flex;
    flex: 0 1 10%;
    align-items: center;
    justify-content: center;
    height: calc(2.2 * var(--unit));
    font-size: min(1rem, 5cqw);
    border: calc(0.12 * var(--unit)) dashed var(--soft-text);
    border-radius: calc(0.6 * var(--unit));
    /* Each hand stays on its own side of the table. */
    direction: ltr;
    font-weight: 600;
    white-space: nowrap;
  }

  .tinted,
  .next {
    border-style: solid;
  }
  .next {
    background: var(--card);
  }
  svg {
    flex: none;
    width: min(0.8rem, 1.7cqw);
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }

  /* Between friends, the colour and the tick go to the winner's side. */
  .win {
    background: linear-gradient(to right, var(--win) 60%, white 0);
  }
  .loss {
    background: linear-gradient(to left, var(--win) 60%, white 0);
  }
  .win svg {
    order: -1;
  }
  .loss svg {
    order: 1;
  }
</style>
