<script lang="ts">
  import { onMount, type Snippet, untrack } from 'svelte';
  import { type Side, SIDES } from '../../shared/domain';
  import type { Bout } from '../../shared/robots';
  import { offerWayBack } from '../app/way-back.svelte';
  import type { Dress } from '../hands/costumes';
  import Duel from '../hands/Duel.svelte';
  import { REVERSED } from '../hands/mood';
  import Scenery from '../hands/Scenery.svelte';
  import { play } from '../hands/sound';
  import { arrowKeys, focusHome } from '../input/focus';
  import { announce } from '../ui/announcer.svelte';
  import Confetti from '../ui/Confetti.svelte';
  import Felt from '../ui/Felt.svelte';
  import Finale from '../ui/Finale.svelte';
  import { number, t, text } from '../ui/language.svelte';
  import Page from '../ui/Page.svelte';
  import RobotFace from '../ui/RobotFace.svelte';
  import StarBurst from '../ui/StarBurst.svelte';
  import { OTHERWISE } from './parts';
  import { type PlaybackSpeed, Playback } from './playback.svelte';
  import RuleList from './RuleList.svelte';

  interface Props {
    bout: Bout;
    pace: PlaybackSpeed;
    still: boolean;
    sound: boolean;
    onclose: () => void;
    /** The buttons to go on with at the end, if not just "Back". */
    onward?: Snippet;
  }

  const { bout, pace, still, sound, onclose, onward }: Props = $props();

  // svelte-ignore state_referenced_locally (each bout gets a component of its own)
  const playback = new Playback(bout.rounds.length, still ? 'step' : pace, still);
  const { sides, rounds, goal, result } = $derived(bout);
  const { shown, beating, over } = $derived(playback);
  const last = $derived(rounds[shown - 1]);
  const round = $derived(beating ? undefined : last);
  const outcome = $derived(over ? result : playback.pace === 'fast' ? undefined : round?.outcome);
  const moods = $derived({ player: outcome, opponent: outcome && REVERSED[outcome] });
  const won = $derived(over && (goal?.met ?? result === 'win'));
  const isFinale = $derived(over && goal?.met && sides.opponent.id === 'mind-reader');
  const verdict = $derived.by(() => {
    if (goal && !goal.met) return t('bout.missed', { lead: goal.lead });
    if (result === 'draw') return t('table.match.draw');
    return t('table.winsMatch', { name: sides[result === 'win' ? 'player' : 'opponent'].name });
  });

  const dressOf = (side: Side): Dress => ({
    costume: sides[side].look.face,
    paint: sides[side].look.colour,
  });

  function roundInWords({ hands, outcome, score }: Bout['rounds'][number]): string[] {
    const names = { name: sides.player.name, rival: sides.opponent.name };
    const both = { ...names, mine: hands.player, theirs: hands.opponent };
    const winner = outcome === 'win' ? names.name : names.rival;
    return [
      outcome === 'draw' ? t('says.draw', both) : t('says.won', { ...both, winner }),
      ...(playback.pace === 'step' ? [t('match.standing', { ...names, ...score })] : []),
    ];
  }

  function endInWords(): string[] {
    const { win, loss } = last?.score ?? { win: 0, loss: 0 };
    const standing = t('match.standing', {
      name: sides.player.name,
      rival: sides.opponent.name,
      win,
      loss,
    });
    const star = goal?.newStar ? t('ladder.star') : '';
    return [standing, verdict, star, isFinale ? t('ladder.finale') : ''];
  }

  offerWayBack(() => onclose);
  $effect(() => {
    const [revealed, ended] = [round, over];
    untrack(() => {
      if (ended) announce(...endInWords());
      // Fast rounds are too quick to say.
      else if (revealed && playback.pace !== 'fast') announce(...roundInWords(revealed));
    });
  });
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

<Page>
  <h1 id="bout-title" class="spoken">
    {t('bout.title', { name: sides.player.name, rival: sides.opponent.name })}
  </h1>
  <div class="table">
    <Felt>
      <Scenery costume={sides.opponent.look.face} />
      <div class="hands">
        <Duel
          hands={round?.hands}
          outcome={playback.pace === 'fast' ? undefined : round?.outcome}
          {beating}
          beatMs={playback.beatMs}
          dress={{ player: dressOf('player'), opponent: dressOf('opponent') }}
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
        <p class="card round">
          <strong>
            {t('match.ask', { round: Math.max(1, shown + Number(beating)), rounds: rounds.length })}
          </strong>
          {#if goal}<small>{t('bout.goal', { lead: goal.lead })}</small>{/if}
        </p>
      </div>
      <div class="verdict">
        {#if over}<p class="card tinted" data-tint={goal?.met === false ? 'loss' : result}>
            {verdict}
          </p>{/if}
      </div>
      {#if isFinale}
        <Finale champion={text(sides.player.name)} />
      {:else if over && goal?.newStar}<StarBurst />{/if}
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

  {#if over}
    <div class="row" {@attach arrowKeys}>
      {#if onward}
        {@render onward()}
      {:else}
        <button class="primary" onclick={onclose} data-home>{t('bar.back')}</button>
      {/if}
    </div>
  {:else}
    <div class="row" role="group" aria-labelledby="bout-title" {@attach arrowKeys}>
      {#each ['step', 'slow', 'fast'] as const as choice (choice)}
        {const chosen = $derived(choice === playback.pace)}
        <button
          class={{ primary: chosen }}
          aria-pressed={chosen}
          onclick={() => playback.go(choice)}
        >
          {t(`bout.${choice}`)}
        </button>
      {/each}
      <button onclick={() => playback.finish()} data-home>{t('bout.skip')}</button>
    </div>
  {/if}
</Page>

<style>
  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .hands {
    position: absolute;
    inset: 12% 0 0;
  }
  .top {
    position: absolute;
    z-index: 2;
    inset: var(--gap-s) var(--gap) auto;
    display: grid;
    grid-template-columns: 1fr fit-content(30%) 1fr;
    gap: var(--gap-s);
    align-items: start;
    font-size: min(1rem, 9cqh);
  }
  .plate {
    --face: min(5rem, 10cqw, 24cqh);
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
    font-size: min(2.2rem, 14cqh);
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
  .round small {
    font-size: 0.85em;
  }
  .verdict {
    position: absolute;
    z-index: 2;
    inset: auto var(--gap) var(--gap);
    display: flex;
    justify-content: center;
    font-size: min(1.6rem, 3.4cqw, 9cqh);
    font-weight: 650;
    text-align: center;
  }
  .verdict p {
    padding-block: 0.2rem;
    animation: pop 300ms;
  }
  .minds {
    display: grid;
    grid-template: fit-content(min(13.5rem, 30vh)) / 1fr 1fr;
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
