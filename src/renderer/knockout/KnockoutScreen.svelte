<script lang="ts">
  import { untrack } from 'svelte';
  import { SHAPES, SIDES } from '../../shared/domain';
  import { message } from '../../shared/i18n';
  import { GUARDED_MOVES, type KnockoutMove } from '../../shared/knockout';
  import { command } from '../app/calls';
  import { store } from '../app/view-store.svelte';
  import { offerWayBack } from '../app/way-back.svelte';
  import { friendColourOf } from '../hands/colours';
  import { play } from '../hands/sound';
  import { arrowKeys } from '../input/focus';
  import { Arena, FriendBox } from '../play';
  import { announce } from '../ui/announcer.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { t, text } from '../ui/language.svelte';
  import Page from '../ui/Page.svelte';
  import PinDialog from '../ui/PinDialog.svelte';
  import RichText from '../ui/RichText.svelte';
  import Bracket from './Bracket.svelte';
  import Champion from './Champion.svelte';
  import Entrants from './Entrants.svelte';
  import { stageName } from './stages';
  import TieScore from './TieScore.svelte';

  const { knockout, hasEarlierKnockout, game, computer, turn } = $derived(store.view);
  const { handColour } = $derived(computer);
  const slots = $derived(knockout?.stages[knockout.tie?.stage ?? -1] ?? []);
  const isFinal = $derived(slots.length === 2);
  const names = $derived.by(() => {
    const [left, right] = slots.slice(2 * (knockout?.tie?.pair ?? 0));
    const nameOf = (entrant = -1): string => knockout?.names[entrant] ?? '';
    return { player: nameOf(left?.entrant), opponent: nameOf(right?.entrant) };
  });
  const champion = $derived(knockout?.names[knockout.stages.at(-1)?.[0]?.entrant ?? -1]);

  const versus = $derived(
    message('knockout.versus', { left: names.player, right: names.opponent }),
  );

  let beat = $state<number>();
  let ending = $state(false);
  let crowning = $state(false);
  /** The move that waits for the PIN. */
  let guarded = $state.raw<KnockoutMove>();

  function move(next: KnockoutMove): void {
    store.endThrow();
    crowning = false;
    if (takesPin(next)) guarded = next;
    else void command('knockout', next);
  }

  function takesPin({ type }: KnockoutMove): boolean {
    return (
      computer.kiosk && (type === 'lock' || (!!knockout?.locked && GUARDED_MOVES.includes(type)))
    );
  }

  function crown(): void {
    move({ type: 'bracket' });
    crowning = true;
    if (computer.sound) play('fanfare');
  }

  const toBracket = (): void => move({ type: 'bracket' });

  function announceBracket(): void {
    if (champion) announce(t('knockout.won', { name: champion }));
    else if (knockout) announce(stageName(slots.length), text(versus));
  }

  offerWayBack(() => (game || crowning ? toBracket : undefined));

  $effect(() => {
    void turn;
    if (!game) untrack(announceBracket);
  });
</script>

{#snippet restore()}
  <button onclick={() => move({ type: 'restore' })}>{t('knockout.restore')}</button>
{/snippet}

{#key `${!knockout} ${!game} ${crowning}`}<Page>
    {#if !knockout}
      <Entrants
        classNames={computer.classNames}
        recent={computer.recentPlayers}
        ondraw={(names, winsNeeded) => move({ type: 'draw', names, winsNeeded })}
      />
      {#if hasEarlierKnockout}<div class="row small">{@render restore()}</div>{/if}
    {:else if game?.match}
      <TieScore
        title={stageName(slots.length)}
        {isFinal}
        {names}
        score={game.match.score}
        winsNeeded={knockout.winsNeeded}
      />
      <Arena
        {game}
        player={names.player}
        {handColour}
        throwing={store.throwing}
        beatMs={store.beatMs}
        {beat}
      />
      {#if game.match.result}
        <div class="row onward">
          <button class="primary big" onclick={isFinal ? crown : toBracket} data-home>
            {t(isFinal ? 'knockout.crown' : 'knockout.bracket')}
          </button>
        </div>
      {:else}
        <FriendBox
          prompt={t('match.firstTo', { wins: knockout.winsNeeded })}
          {names}
          colours={{ player: handColour, opponent: friendColourOf(handColour) }}
          shapes={SHAPES}
          ready={game.match.ready}
          throwing={store.throwing !== undefined}
          {computer}
          onbeat={(called) => (beat = called)}
          onpick={(shape, side) => move({ type: 'pick', shape, side, rounds: knockout.rounds })}
        />
      {/if}
    {:else if crowning && champion}
      <Champion name={champion} />
      <div class="row onward" {@attach arrowKeys}>
        <button class="primary big" onclick={toBracket} data-home>{t('knockout.bracket')}</button>
        <button class="big" onclick={() => move({ type: 'again' })}>{t('knockout.again')}</button>
      </div>
    {:else}
      <div class="row next">
        {#if knockout.tie}
          <h1>
            <RichText pictured message={versus} />
          </h1>
          <button class="primary big" onclick={() => move({ type: 'play' })} data-home>
            {t(isFinal ? 'knockout.final' : 'knockout.play')} <kbd aria-hidden="true">Enter</kbd>
          </button>
        {:else}
          <h1>
            <RichText pictured message={message('knockout.won', { name: champion ?? '' })} />
          </h1>
          <button class="primary big" onclick={crown} data-home>{t('knockout.crown')}</button>
        {/if}
      </div>
      <Bracket {knockout} />
      <div class="row small" {@attach arrowKeys}>
        {#each knockout.tie ? SIDES : [] as side (side)}
          <button onclick={() => move({ type: 'absent', side })}>
            {t('knockout.isAbsent', { name: names[side] })}
          </button>
        {/each}
        {#if knockout.canUndo}<button onclick={() => move({ type: 'undo' })}>
            {t('knockout.undo')}
          </button>{/if}
        {#if !knockout.tie}<button onclick={() => move({ type: 'again' })}>
            {t('knockout.again')}
          </button>{/if}
        {#if hasEarlierKnockout && !knockout.canUndo}{@render restore()}{/if}
        {#if computer.kiosk && !knockout.locked}
          <button onclick={() => move({ type: 'lock' })}>{t('knockout.lock')}</button>
        {/if}
        <button onclick={() => (ending = true)}>{t('knockout.end')}</button>
      </div>
    {/if}
  </Page>{/key}

{#if ending}
  <Confirm
    verb={t('knockout.end')}
    question={t('knockout.confirmEnd')}
    onconfirm={() => move({ type: 'end' })}
    onclose={() => (ending = false)}
  />
{:else if guarded}
  {const next = $derived(guarded)}
  <PinDialog
    title={t(next.type === 'lock' ? 'knockout.lock' : 'knockout.teachers')}
    label={t('pin.ask')}
    check={(pin) => command('knockout', { ...next, pin })}
    onclose={() => (guarded = undefined)}
  />
{/if}

<style>
  .next,
  .small {
    justify-content: center;
  }
  .onward button {
    flex: 1 1 auto;
  }
  h1 {
    font-size: 1.7rem;
  }
  .big {
    font-size: 1.3rem;
  }
  .small {
    gap: var(--gap-s);
    font-size: 0.85rem;
  }
</style>
