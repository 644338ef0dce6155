<script lang="ts">
  import { type AnyHands, type Outcome, type Side, SIDES } from '../../shared/domain';
  import { COSTUMES, type Dress } from './costumes';
  import Hand from './Hand.svelte';

  interface Props {
    /** Fists when missing. */
    hands?: AnyHands;
    /** Set at the reveal, when the winner acts it out. */
    outcome?: Outcome;
    beating?: boolean;
    beatMs?: number;
    dress?: Partial<Record<Side, Dress>>;
  }

  const {
    hands,
    outcome,
    beating = false,
    beatMs = 0,
    dress = { opponent: { costume: 'tin', paint: 'blue' } },
  }: Props = $props();

  const winner = $derived<Side | undefined>(
    outcome && ({ win: 'player', draw: undefined, loss: 'opponent' } as const)[outcome],
  );
  const act = $derived(winner && hands ? hands[winner] : outcome);
</script>

<div class="duel" data-act={act} style:--beat="{beatMs}ms">
  {#each SIDES as side (side)}
    {const { costume, paint, skin } = $derived(dress[side] ?? {})}
    <div
      data-paint={paint}
      data-skin={skin}
      class="side {side}"
      data-side={side}
      data-shape={hands?.[side]}
      data-tint={hands?.[side]}
    >
      <div class={['hand', { beating, winner: winner === side, loser: winner && winner !== side }]}>
        <Hand
          arm
          shape={hands?.[side] ?? 'rock'}
          acting={winner === side}
          costume={costume && COSTUMES[costume]}
        />
      </div>
      {#if winner === side && act !== 'paper'}
        <svg class="spark" viewBox="-50 -50 100 100" aria-hidden="true">
          <path
            d="M0-46 10-18 36-32 22-6 47 6 19 14 26 42 2 23-18 44-18 16-46 14-23-4-38-30-10-19Z"
          />
        </svg>
      {/if}
    </div>
  {/each}
</div>

<style>
  .duel {
    /* The width of one hand: as large as the table allows. */
    --size: min(var(--reach, 47cqw), 108cqh);
    position: absolute;
    inset: 0;
    container-type: size;
  }

  .side {
    --cuff: var(--tint, white);
    --sleeve: #f2545b;
    position: absolute;
    top: calc(51% - var(--size) * 0.41);
    right: 51%;
    width: var(--size);
    height: calc(var(--size) * 0.8);
  }

  /* Mirrored, so every move below is written once, for the left hand. */
  .opponent {
    --sleeve: #5b5bd6;
    right: auto;
    left: 51%;
    scale: -1 1;
  }

  .side:has(.winner) {
    z-index: 1;
  }

  .hand {
    height: 100%;
    transform-origin: -30% 75%;
    will-change: transform;
  }

  .beating {
    animation: beat var(--beat) 3;
  }
  [data-act='draw'] .hand {
    animation: bump 420ms ease-in-out;
  }
  [data-act='rock'] .winner {
    animation: smash 720ms;
  }
  [data-act='rock'] .loser {
    animation: flatten 720ms;
  }
  [data-act='paper'] .winner {
    --act-timing: 900ms;
    animation: wrap 900ms ease-in-out;
  }
  [data-act='paper'] .loser {
    animation: shrink 900ms ease-in-out;
  }
  [data-act='scissors'] .winner,
  [data-act='lizard'] .winner {
    --act-timing: 220ms 140ms 3;
    animation: cut 900ms ease-out;
  }
  [data-act='spock'] .winner {
    --act-timing: 700ms;
    animation: bump 700ms ease-in-out;
  }
  [data-act='spock'] .loser {
    animation: vanish 900ms;
  }
  [data-act='scissors'] .loser,
  [data-act='lizard'] .loser {
    animation: flinch 220ms 200ms 3;
  }

  /* Where the winner's blow lands on the other hand. */
  .spark {
    position: absolute;
    top: 18%;
    left: 121%;
    width: 28%;
    fill: white;
    stroke: var(--ink);
    stroke-width: 4;
    stroke-linejoin: round;
    opacity: 0;
    animation: spark 330ms 270ms;
  }

  [data-act='rock'] .spark {
    top: 56%;
    left: 112%;
  }

  @keyframes beat {
    from {
      animation-timing-function: ease-out;
    }
    45% {
      transform: rotate(-13deg);
      animation-timing-function: ease-in;
    }
    80% {
      transform: rotate(2deg);
    }
  }

  @keyframes bump {
    40% {
      transform: translateX(7%);
    }
    70% {
      transform: translateX(-4%);
    }
  }

  @keyframes smash {
    24% {
      transform: translateX(26%) rotate(-19deg);
      animation-timing-function: ease-in;
    }
    38%,
    64% {
      transform: translateX(50%) rotate(-1deg);
    }
  }

  @keyframes flatten {
    34% {
      transform: none;
    }
    44%,
    66% {
      transform: rotate(9deg) scaleY(0.72);
    }
  }

  @keyframes wrap {
    35%,
    65% {
      transform: translateX(56%) scale(1.08);
    }
  }

  @keyframes shrink {
    35%,
    65% {
      transform: translateX(22%) scale(0.88);
    }
  }

  @keyframes cut {
    20%,
    80% {
      transform: translateX(36%);
    }
  }

  @keyframes flinch {
    50% {
      transform: translateX(-3%) rotate(3deg);
    }
  }

  @keyframes vanish {
    40%,
    60% {
      opacity: 0.15;
    }
  }

  @keyframes spark {
    from {
      opacity: 1;
      scale: 0.3;
    }
    70% {
      opacity: 1;
    }
    to {
      scale: 1.3;
    }
  }
</style>
