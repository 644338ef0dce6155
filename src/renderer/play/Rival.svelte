<script lang="ts">
  import type { Outcome } from '../../shared/domain';
  import type { MatchBoard } from '../../shared/view';
  import { text } from '../ui/language.svelte';
  import RobotFace from '../ui/RobotFace.svelte';
  import Face from './Face.svelte';
  import { lookOf } from './rival-look';

  interface Props {
    match: MatchBoard;
    /** Its own outcome, once that is revealed. */
    mood?: Outcome;
    /** It keeps quiet during a throw. */
    throwing: boolean;
  }

  const { match, mood, throwing }: Props = $props();

  const look = $derived(lookOf(match));
</script>

<div class="rival sides" data-paint={look?.colour}>
  {#if match.ladder && !throwing}<div class="speech"><p>{text(match.ladder.says)}</p></div>{/if}
  <span class={['head', throwing ? 'nodding' : mood]}>
    {#if look}<RobotFace {look} {mood} />{:else}<Face opponent="mystery" />{/if}
  </span>
</div>

<style>
  .rival {
    --face: min(39cqh, 17cqw);
    display: flex;
    gap: calc(var(--face) / 8);
    align-items: start;
    justify-content: end;
  }
  .head {
    display: flex;
    flex: none;
    margin-top: 1.5cqh;
    transform-origin: 50% 90%;
    will-change: transform;
  }
  .speech {
    position: relative;
    margin-top: calc(var(--face) / 12);
    padding: 0.3em 0.7em;
    border: 0.16rem solid var(--ink);
    border-radius: 0.9em;
    background: white;
    color: var(--ink);
    font-size: min(1.3rem, 3cqw, 8cqh);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    transform-origin: right;
    animation: pop 220ms;
  }
  /* The tail of the bubble. */
  .speech::before {
    content: '';
    position: absolute;
    top: 0.65em;
    right: 0;
    width: 0.6em;
    height: 0.6em;
    border: inherit;
    border-width: 0.16rem 0.16rem 0 0;
    background: inherit;
    transform: translateX(calc(50% + 0.08rem)) rotate(45deg);
  }

  .nodding {
    animation: nod var(--beat) 3;
  }
  .win {
    animation: cheer 330ms 2;
  }
  .draw {
    animation: tilt 600ms;
  }
  .loss {
    animation: shake 190ms 280ms 3;
  }

  @keyframes nod {
    45% {
      transform: translateY(6%) rotate(4deg);
    }
  }
  @keyframes cheer {
    45% {
      transform: translateY(-3%) scale(1.05) rotate(-4deg);
    }
  }
  @keyframes tilt {
    40% {
      transform: rotate(-12deg);
    }
  }
  @keyframes shake {
    25% {
      transform: rotate(7deg);
    }
    75% {
      transform: rotate(-7deg);
    }
  }
</style>
