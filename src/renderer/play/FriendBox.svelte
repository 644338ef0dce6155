<script lang="ts">
  import { onMount } from 'svelte';
  import type { Shape, Side } from '../../shared/domain';
  import type { HandColour } from '../../shared/settings';
  import { arrowKeys, focusHome } from '../input/focus';
  import { friendPick } from '../input/keys';
  import { friendKeyLabels, readLayout } from '../input/layout.svelte';
  import { BURST_MS } from '../input/pointer';
  import { t } from '../ui/language.svelte';
  import FriendPad from './FriendPad.svelte';

  interface Props {
    prompt: string;
    names: Record<Side, string>;
    colours: Record<Side, HandColour>;
    ready?: Side;
    throwing: boolean;
    onpick: (shape: Shape, side: Side) => void;
  }

  const { prompt, names, colours, ready, throwing, onpick }: Props = $props();

  let lastKey: KeyboardEvent | undefined;

  function pick(shape: Shape, side: Side): void {
    // A focused button would show the other player what was picked.
    focusHome();
    if (!throwing) onpick(shape, side);
  }

  function onkeydown(event: KeyboardEvent): void {
    const picked = friendPick(event);
    if (!picked) return;
    event.preventDefault();
    // With reduced motion there is no throw to take up the second half of a double tap.
    const doubled = lastKey?.code === event.code && event.timeStamp - lastKey.timeStamp < BURST_MS;
    lastKey = event;
    if (!doubled) pick(picked.shape, picked.side);
  }

  onMount(readLayout);
</script>

<svelte:window {onkeydown} />

{#snippet pad(side: Side)}
  <FriendPad
    {side}
    name={names[side]}
    colour={colours[side]}
    keys={friendKeyLabels(side)}
    ready={ready === side && !throwing}
    onpick={(shape) => pick(shape, side)}
  />
{/snippet}

<div class="sides" role="group" aria-labelledby="friend-round" {@attach arrowKeys}>
  {@render pad('player')}
  <div class="ask">
    <strong id="friend-round">{prompt}</strong>
    <!-- It shows nothing, but only in a field does a screen reader let letters through. -->
    <input
      aria-label={t('friend.controls', {
        leftName: names.player,
        left: friendKeyLabels('player').join(', '),
        rightName: names.opponent,
        right: friendKeyLabels('opponent').join(', '),
      })}
      placeholder={t('friend.hint')}
      inputmode="none"
      oninput={({ currentTarget }) => (currentTarget.value = '')}
      data-home
    />
    <small>{t('friend.hide')}</small>
  </div>
  {@render pad('opponent')}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: 1fr minmax(13rem, 0.8fr) 1fr;
    gap: var(--gap-s) var(--gap);
  }
  .ask {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-s) var(--gap);
    place-content: center;
    align-items: center;
    text-align: center;
  }
  strong {
    font-size: 1.25rem;
  }
  input {
    flex: 1 1 11rem;
    width: 11rem;
    padding: 0;
    text-align: center;
    caret-color: transparent;
  }
  small {
    flex-basis: 100%;
    line-height: 1.1;
  }

  /* The pads stay side by side, each under its player's hand. */
  @container window (width < 46rem) {
    .sides {
      grid-template-columns: 1fr 1fr;
    }
    .ask {
      grid-area: 1 / 1 / 2 / 3;
    }
  }
  @container window (height < 26rem) {
    small {
      display: none;
    }
  }
</style>
