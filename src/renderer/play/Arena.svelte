<script lang="ts">
  import { type AnyHands, type Side, SIDES } from '../../shared/domain';
  import { shownName } from '../../shared/names';
  import type { RungId } from '../../shared/robots';
  import type { HandColour } from '../../shared/settings';
  import type { GameView } from '../../shared/view';
  import { friendColourOf } from '../hands/colours';
  import { dressOf } from '../hands/costumes';
  import Duel from '../hands/Duel.svelte';
  import { celebrates, REVERSED } from '../hands/mood';
  import Scenery from '../hands/Scenery.svelte';
  import { BEATS } from '../hands/timing';
  import Confetti from '../ui/Confetti.svelte';
  import Felt from '../ui/Felt.svelte';
  import Finale from '../ui/Finale.svelte';
  import { t, text } from '../ui/language.svelte';
  import PictureOf from '../ui/PictureOf.svelte';
  import StarBurst from '../ui/StarBurst.svelte';
  import Chant from './Chant.svelte';
  import Envelope from './Envelope.svelte';
  import Goal from './Goal.svelte';
  import { goalOf, rivalNameOf } from './match-words';
  import Rival from './Rival.svelte';
  import { lookOf } from './rival-look';
  import SealDialog from './SealDialog.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    game: GameView;
    player: string;
    handColour: HandColour;
    wears?: RungId | null;
    /** The throw in progress. Its hands are missing until the fingers unfold. */
    throwing?: { hands?: AnyHands };
    beatMs: number;
    /** The beat of two friends' chant, which comes before their throw. */
    beat?: number;
  }

  const { game, player, handColour, wears, throwing, beatMs, beat }: Props = $props();

  const { match, sealed, opened } = $derived(game);

  const round = $derived(throwing || match?.ready ? undefined : game.round);
  const hands = $derived(throwing ? throwing.hands : round?.hands);
  const look = $derived(lookOf(match));
  const hasRival = $derived(match !== undefined && match.opponent !== 'friend');
  const costume = $derived(match?.opponent === 'mystery' ? 'mystery' : look?.face);
  const goal = $derived(match && hasRival ? goalOf(match) : undefined);
  const rivalMood = $derived.by(() => {
    if (!round) return undefined;
    return REVERSED[match?.ladder?.met === false ? 'loss' : (match?.result ?? round.outcome)];
  });

  const isFinale = $derived(match?.ladder?.rung === 'mind-reader' && match.ladder.met);

  let showingSeal = $state(false);

  function captionOf(side: Side): string | undefined {
    if (!round) return (beat || match?.ready === side) && !throwing ? t('table.ready') : undefined;
    const shape = t(`shapes.${round.hands[side]}`);
    const number = round.drawn[side];
    return number === undefined ? shape : t('table.rolled', { number, shape });
  }
</script>

<Felt>
  {#if hasRival && costume}<Scenery {costume} />{/if}
  <div class={['hands', { hasRival }]}>
    <Duel
      {hands}
      outcome={round?.outcome}
      beating={throwing ? !throwing.hands : beat !== undefined}
      {beatMs}
      dress={{
        player: dressOf(wears),
        opponent: dressOf(match?.friendCostume) ?? {
          costume,
          paint: look?.colour,
          skin: costume ? undefined : friendColourOf(handColour, match?.friendColour),
        },
      }}
    />
  </div>

  <div class={['labels sides', { hasRival }]} style:--beat="{beatMs}ms">
    {#if match && hasRival}
      <div class="above sides">
        {#if goal}<Goal {goal} {match} />{/if}
        <Rival {match} mood={rivalMood} throwing={throwing !== undefined} />
      </div>
    {/if}
    <div class="call">
      {#if throwing || beat}
        <Chant {beatMs} called={match?.friend && throwing?.hands ? BEATS + 1 : beat} />
      {:else if round}
        <Verdict {round} {match} {player} />
      {/if}
    </div>
    {#each SIDES as side (side)}
      {const caption = $derived(captionOf(side))}
      {const name = $derived(side === 'player' ? shownName(player) : rivalNameOf(match))}
      {const isPerson = $derived(side === 'player' || match?.friend !== undefined)}
      <div class="corner sides {side}">
        {#if side === 'opponent' && (sealed || opened) && !isFinale}
          <Envelope
            digest={sealed}
            shape={sealed ? undefined : round?.hands.opponent}
            onclick={() => (showingSeal = true)}
          />
        {/if}
        <p class={['card plate', { tinted: caption }]} data-tint={round?.hands[side] ?? 'win'}>
          {#if match?.points}
            {#key match.points[side]}<strong class="primary points">
                {t('match.points', { points: match.points[side] })}
              </strong>{/key}
          {/if}
          <bdi class={{ typed: typeof name === 'string' }}>
            {#if isPerson}<PictureOf name={text(name)} />{/if}{text(name)}
          </bdi>
          {#if caption}<strong>{caption}</strong>{/if}
        </p>
      </div>
    {/each}
  </div>

  {#if isFinale}
    <Finale champion={text(shownName(player))} />
  {:else if match?.ladder?.newStar}<StarBurst />{/if}
  {#if celebrates(match)}<Confetti />{/if}
</Felt>
{#if showingSeal}<SealDialog {sealed} {opened} onclose={() => (showingSeal = false)} />{/if}

<style>
  .hands {
    position: absolute;
    inset: 8% 0 0;
  }
  .hands.hasRival {
    --reach: 40cqw;
    inset-block-end: 5%;
  }

  .labels {
    position: absolute;
    z-index: 2;
    inset: var(--gap-s) var(--gap);
    display: grid;
    grid-template: 'call call' auto '. .' 1fr 'player opponent' auto / auto auto;
    column-gap: var(--gap-s);
  }
  .labels.hasRival {
    grid-template: 'above above above' 1fr 'player call opponent' auto / 1fr auto 1fr;
  }
  @container (width < 36rem) and (aspect-ratio < 2.4) {
    .labels.hasRival {
      grid-template: 'above above' 1fr 'call call' auto 'player opponent' auto / auto auto;
      row-gap: var(--gap-s);
    }
  }

  .above {
    display: grid;
    grid-area: above;
    grid-template-columns: fit-content(34%) 1fr;
    column-gap: var(--gap);
    align-items: start;
    min-height: 0;
  }
  .above > :global(:last-child) {
    grid-column: 2;
  }
  .call {
    display: flex;
    grid-area: call;
    align-items: end;
    justify-content: center;
  }

  /* Small layers of their own, in place of one as large as the table that every frame must blend. */
  .call > :global(*),
  .above > :global(*),
  .corner {
    will-change: transform;
  }

  .corner {
    display: flex;
    grid-area: player;
    gap: var(--gap-s);
    align-items: end;
    justify-content: left;
    min-width: min-content;
  }
  .opponent {
    grid-area: opponent;
    justify-content: right;
  }
  .plate {
    display: grid;
    min-width: min-content;
    padding: 0.15em 0.7em;
    font-size: min(1rem, 3cqw, 7cqh);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .plate strong {
    min-width: max-content;
    font-size: 1.25em;
    white-space: nowrap;
  }
  .points {
    margin: 0.15em -0.3em;
    padding-inline: 0.4em;
    border: 0.1em solid;
    border-radius: 1em;
    animation: pop 250ms;
  }
  .plate bdi {
    min-width: min-content;
    max-width: 14em;
    overflow-wrap: normal;
  }
  .plate .typed {
    min-width: 4em;
    overflow-wrap: anywhere;
  }
</style>
