<script lang="ts">
  import type { Outcome } from '../../shared/domain';
  import { message } from '../../shared/i18n';
  import { shownName } from '../../shared/names';
  import { whyDecided } from '../../shared/phrases';
  import { prizeFor } from '../../shared/rule-sets';
  import type { MatchBoard, Round } from '../../shared/view';
  import { celebrates, moodOf } from '../hands/mood';
  import { number, t, text } from '../ui/language.svelte';
  import RichText from '../ui/RichText.svelte';
  import { headlineOf } from './headline';

  interface Props {
    round: Round;
    player: string;
    match?: MatchBoard;
  }

  const { round, player, match }: Props = $props();

  const MOUTHS: Record<Outcome, string> = {
    win: 'M12 23q8 11 16 0',
    draw: 'M13 26h14',
    loss: 'M13 29q7-7 14 0',
  };

  const outcome = $derived(match?.result ?? round.outcome);
  const missed = $derived(match?.ladder?.met === false);
  const mood = $derived(missed ? 'draw' : moodOf(outcome, match));
  const decided = $derived(match?.result ? 'match' : 'round');
</script>

<p class="card tinted" data-tint={mood} data-verdict>
  <svg viewBox="0 0 40 40" aria-hidden="true">
    {#if celebrates(match)}
      <path d="M10 8H3q0 11 9 12M30 8h7q0 11-9 12" fill="none" />
      <path d="M10 4h20v11q0 9-7 11v5h6v6H11v-6h6v-5q-7-2-7-11Z" />
    {:else}
      <circle cx="20" cy="20" r="17" />
      <path d="M14 14v3m12-3v3{MOUTHS[mood]}" fill="none" />
    {/if}
  </svg>
  <span class="words">
    <strong>
      <RichText
        pictured={match?.friend !== undefined}
        message={missed
          ? message('ladder.missed')
          : headlineOf(decided, outcome, player, match?.friend)}
      />
    </strong>
    {#if match?.result}
      <span class="sides">
        {#if match.friend}<bdi>{text(shownName(player))}</bdi>{/if}
        <b>{number(match.points?.player ?? match.score.win)}</b>–<b>
          {number(match.points?.opponent ?? match.score.loss)}
        </b>
        {#if match.friend}<bdi>{text(shownName(match.friend))}</bdi>{/if}
      </span>
    {:else if round.outcome === 'draw'}
      {t('table.same')}
    {:else}
      {text(whyDecided(round.hands, round.outcome))}
      {#if match?.points && mood === 'win'}
        {const shape = $derived(round.hands[round.outcome === 'win' ? 'player' : 'opponent'])}
        <b dir="ltr">+{number(prizeFor(shape, match.rules))}</b>{/if}
    {/if}
  </span>
</p>

<style>
  p {
    display: flex;
    gap: var(--gap-s);
    align-items: center;
    padding: 0.2em 0.8em 0.3em;
    box-shadow: var(--lift);
    font-size: min(1.05rem, 3.2cqw, 8cqh);
    font-weight: 600;
    text-align: center;
    animation: pop 200ms;
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    align-items: baseline;
    justify-content: center;
  }
  strong {
    font-size: min(2rem, 4.4cqw, 13cqh);
    line-height: 1.1;
  }
  .sides {
    display: flex;
    gap: 0.3em;
    white-space: nowrap;
  }
  b {
    flex: none;
  }
  bdi {
    max-width: 8em;
    overflow-x: clip;
    text-overflow: ellipsis;
  }
  svg {
    flex: none;
    width: min(2.4rem, 7cqw, 14cqh);
    fill: var(--accent);
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
