<script lang="ts">
  import { onMount } from 'svelte';
  import { SIDES } from '../../shared/domain';
  import type { Bout } from '../../shared/robots';
  import Duel from '../hands/Duel.svelte';
  import { REVERSED } from '../hands/mood';
  import { play } from '../hands/sound';
  import { arrowKeys, focusHome } from '../input/focus';
  import Confetti from '../ui/Confetti.svelte';
  import Felt from '../ui/Felt.svelte';
  import { number, t, text } from '../ui/language.svelte';
  import RobotFace from '../ui/RobotFace.svelte';
  import { OTHERWISE } from './parts';
  import { type PlaybackSpeed, Playback } from './playback.svelte';
  import RuleList from './RuleList.svelte';

  interface Props {
    bout: Bout;
    pace: PlaybackSpeed;
    still: boolean;
    sound: boolean;
    onclose: () => void;
  }

  const { bout, pace, still, sound, onclose }: Props = $props();

  // svelte-ignore state_referenced_locally (each bout gets a component of its own)
  const playback = new Playback(bout.rounds.length, still ? 'step' : pace, still);
  const { sides, rounds, goal, result } = $derived(bout);
  const { shown, beating, over } = $derived(playback);
  const last = $derived(rounds[shown - 1]);
  const round = $derived(beating ? undefined : last);
  const outcome = $derived(over ? result : playback.pace === 'fast' ? undefined : round?.outcome);
  const moods = $derived({ player: outcome, opponent: outcome && REVERSED[outcome] });
  const won = $derived(over && (goal?.met ?? result === 'win'));
  const verdict = $derived.by(() => {
    if (goal && !goal.met) return t('bout.missed', { lead: goal.lead });
    if (result === 'draw') return t('table.match.draw');
    return t('table.winsMatch', { name: sides[result === 'win' ? 'player' : 'opponent'].name });
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onclose();
  }

  $effect(() => {
    void over;
    focusHome();
  });
  $effect(() => {
    void shown;
    if (sound && outcome) play(won ? 'fanfare' : outcome);
  });
  onMount(() => playback.start());
</script>

<svelte:window {onkeydown} />

<h1 class="spoken">{t('bout.title', { name: sides.player.name, rival: sides.opponent.name })}</h1>
<div class="table" data-paint={sides.player.look.colour}>
  <Felt>
    <div class="hands" data-paint={sides.opponent.look.colour}>
      <Duel
        hands={round?.hands}
        outcome={playback.pace === 'fast' ? undefined : round?.outcome}
        {beating}
      />
    </div>
    <div class="top sides">
      {#each SIDES as side (side)}
        <p class="card plate {side}">
          <RobotFace look={sides[side].look} mood={moods[side]} />
          <span>
            <bdi>{text(sides[side].name)}</bdi>
            <strong>{number(last?.score[side === 'player' ? 'win' : 'loss'] ?? 0)}</strong>
          </span>
        </p>
      {/each}
      <p class="card round" aria-live={playback.pace === 'step' ? 'polite' : 'off'}>
        <strong>
          {t('match.ask', { round: Math.max(1, shown + Number(beating)), rounds: rounds.length })}
        </strong>
        {#if goal}<small>{t('bout.goal', { lead: goal.lead })}</small>{/if}
        {#if round}
          <span class="spoken">
            {t(`shapes.${round.hands.player}`)}, {t(`shapes.${round.hands.opponent}`)}. {t(
              `outcome.${round.outcome}`,
            )}
          </span>
        {/if}
      </p>
    </div>
    <div class="verdict" role="status">
      {#if over}<p class="card tinted" data-tint={goal?.met === false ? 'loss' : result}>
          {verdict}
        </p>{/if}
    </div>
    {#if won}<Confetti />{/if}
  </Felt>
</div>

<div class="minds sides">
  {#each SIDES as side (side)}
    {const { id, rules, look } = $derived(sides[side])}
    {#if rules}
      {const runsOut = $derived(rounds.some(({ fired }) => fired[side] === undefined))}
      <RuleList
        rules={runsOut ? [...rules, OTHERWISE] : rules}
        {look}
        lit={round && (round.fired[side] ?? rules.length)}
      />
    {:else if over && bout.prize}
      <RuleList rules={bout.prize} {look} />
    {:else}
      <p class="card secret">{id === 'mind-reader' ? t('ladder.noRules') : t('ladder.secret')}</p>
    {/if}
  {/each}
</div>

<div class="row" {@attach arrowKeys}>
  {#if !over}
    {#each ['step', 'slow', 'fast'] as const as choice (choice)}
      {const chosen = $derived(choice === playback.pace)}
      <button class={{ primary: chosen }} aria-pressed={chosen} onclick={() => playback.go(choice)}>
        {t(`bout.${choice}`)}
      </button>
    {/each}
    <button onclick={() => playback.finish()} data-home>{t('bout.skip')}</button>
  {/if}
  <button class={{ primary: over }} onclick={onclose} data-home>{t('bar.back')}</button>
</div>

<style>
  .table {
    --skin: var(--paint);
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .hands {
    --robot: var(--paint);
    position: absolute;
    inset: 3.2rem 0 0;
  }
  .top {
    position: absolute;
    z-index: 2;
    inset: var(--gap-s) var(--gap) auto;
    display: grid;
    grid-template-columns: 1fr fit-content(30%) 1fr;
    gap: var(--gap-s);
    align-items: start;
  }
  .plate {
    --face: min(4rem, 9cqw);
    display: flex;
    gap: var(--gap-s);
    align-items: center;
    justify-self: left;
    padding: 0.2rem 0.7rem;
    font-weight: 600;
    line-height: 1;
  }
  .plate strong {
    display: block;
    font-size: 2.2rem;
  }
  .opponent {
    grid-area: 1 / 3;
    justify-self: right;
  }
  .round {
    display: grid;
    grid-area: 1 / 2;
    padding: 0.2rem 0.7rem;
    text-align: center;
  }
  .verdict {
    position: absolute;
    z-index: 2;
    inset: auto var(--gap) var(--gap);
    display: flex;
    justify-content: center;
    font-size: min(1.8rem, 5cqw);
    font-weight: 650;
    text-align: center;
  }
  .verdict p {
    padding-block: 0.2rem;
    animation: pop 300ms;
  }
  .minds {
    display: grid;
    grid-template: fit-content(13.5rem) / 1fr 1fr;
    gap: var(--gap);
    font-size: 0.9rem;
  }
  .secret {
    display: grid;
    place-content: center;
    border-style: dashed;
    font-size: 1.1rem;
    font-weight: 600;
  }
  .row {
    justify-content: center;
    font-size: 1.1rem;
  }
</style>
