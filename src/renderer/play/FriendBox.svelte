<script lang="ts" generics="S extends AnyShape">
  import { onDestroy, onMount } from 'svelte';
  import { type AnyShape, SHAPES, type Side } from '../../shared/domain';
  import type { HandColour } from '../../shared/settings';
  import type { ComputerView } from '../../shared/view';
  import { play } from '../hands/sound';
  import { arrowKeys, focusHome } from '../input/focus';
  import { friendPick } from '../input/keys';
  import { friendKeyLabels, readLayout } from '../input/layout.svelte';
  import { announce } from '../ui/announcer.svelte';
  import { t } from '../ui/language.svelte';
  import FriendPad from './FriendPad.svelte';
  import { Shoot } from './shoot.svelte';

  interface Props {
    prompt: string;
    names: Record<Side, string>;
    colours: Record<Side, HandColour>;
    shapes: readonly S[];
    ready?: Side;
    throwing: boolean;
    computer: Pick<ComputerView, 'sound' | 'switches'>;
    /** Follows the chant, for the table to show. */
    onbeat: (beat?: number) => void;
    onpick: (shape: S, side: Side) => void;
  }

  const { prompt, names, colours, shapes, ready, throwing, computer, onbeat, onpick }: Props =
    $props();

  const controls = $derived.by(() => {
    const usual = t('friend.controls', {
      leftName: names.player,
      left: friendKeyLabels('player', shapes).join(', '),
      rightName: names.opponent,
      right: friendKeyLabels('opponent', shapes).join(', '),
    });
    return shapes.length > SHAPES.length ? `${usual} ${t('friend.lastTwoKeys')}` : usual;
  });
  const shoot = new Shoot<S>(
    (shape, side) => onpick(shape, side),
    () => computer.sound && play('beat'),
  );

  function pick(shape: S, side: Side): void {
    // A focused button would show the other player what was picked.
    focusHome();
    if (throwing) return;
    // A switch can't be hurried, so its user's round has no chant to race against.
    if (computer.switches !== 'off') return onpick(shape, side);
    shoot.pick(shape, side, ready);
  }

  function onkeydown(event: KeyboardEvent): void {
    const picked = friendPick(event);
    const shape = shapes.find((offered) => offered === picked?.shape);
    if (!picked || !shape) return;
    event.preventDefault();
    pick(shape, picked.side);
  }

  $effect(() => {
    if (throwing) shoot.stop();
  });
  $effect(() => {
    onbeat(shoot.beat);
    if (shoot.beat === 1) announce(t('chant.first'), t('chant.second'), t('chant.third'));
  });
  onMount(readLayout);
  onDestroy(() => {
    shoot.stop();
    onbeat();
  });
</script>

<svelte:window {onkeydown} />

{#snippet pad(side: Side)}
  <FriendPad
    {side}
    name={names[side]}
    colour={colours[side]}
    {shapes}
    keys={friendKeyLabels(side, shapes)}
    ready={ready === side && !throwing && !shoot.beat}
    onpick={(shape) => pick(shape, side)}
  />
{/snippet}

<div class="sides" role="group" aria-labelledby="friend-round" {@attach arrowKeys}>
  {@render pad('player')}
  <div class="ask">
    <strong id="friend-round">{prompt}</strong>
    <!-- It shows nothing, but only in a field does a screen reader let letters through. -->
    <input
      aria-label={controls}
      placeholder={t('friend.hint')}
      inputmode="none"
      oninput={({ currentTarget }) => (currentTarget.value = '')}
      data-home
    />
    <small>{t(computer.switches === 'off' ? 'friend.change' : 'friend.hide')}</small>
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
