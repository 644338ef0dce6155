<script lang="ts">
  import { shownName } from '../../shared/names';
  import type { MatchBoard } from '../../shared/view';
  import { text } from '../ui/language.svelte';
  import MatchStrip from './MatchStrip.svelte';
  import Rules from './Rules.svelte';
  import Scoreboard from './Scoreboard.svelte';

  interface Props {
    match: MatchBoard;
    player: string;
  }

  const { match, player }: Props = $props();
  const { score, friend } = $derived(match);
</script>

<div class="bar">
  <Scoreboard
    compact
    {score}
    names={friend ? { win: text(shownName(player)), loss: text(shownName(friend)) } : undefined}
  />
  <div class="strip"><MatchStrip {match} {player} /></div>
  <Rules compact rules={match.rules} />
</div>

<style>
  .bar {
    display: flex;
    gap: var(--gap-s) var(--gap);
    align-items: center;
    justify-content: space-between;
    isolation: isolate;
  }
  .strip {
    flex: 1;
  }
  @container window (width < 30rem) {
    .bar {
      flex-wrap: wrap;
    }
    .strip {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
