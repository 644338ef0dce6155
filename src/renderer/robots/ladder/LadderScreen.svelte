<script lang="ts">
  import { tick } from 'svelte';
  import type { Reply } from '../../../shared/contract';
  import { UNNAMED } from '../../../shared/names';
  import { describeGoal } from '../../../shared/phrases';
  import type { Bout, Character, Rung, RungId } from '../../../shared/robots';
  import { command } from '../../app/calls';
  import { store } from '../../app/view-store.svelte';
  import Scenery from '../../hands/Scenery.svelte';
  import ShapeIcon from '../../hands/ShapeIcon.svelte';
  import WearButton from '../../hands/WearButton.svelte';
  import { focusHome } from '../../input/focus';
  import Confetti from '../../ui/Confetti.svelte';
  import Felt from '../../ui/Felt.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t, text } from '../../ui/language.svelte';
  import RobotFace from '../../ui/RobotFace.svelte';
  import Status from '../../ui/Status.svelte';
  import GalleryDialog from '../GalleryDialog.svelte';
  import Glyph from '../Glyph.svelte';
  import { putOnBench } from '../on-the-bench';
  import { RobotList } from '../robot-list.svelte';
  import RuleList from '../RuleList.svelte';
  import Stairs from './Stairs.svelte';
  import Star from './Star.svelte';
  import Watch from '../Watch.svelte';

  const { extras, opponents, sound, costume } = $derived(store.view.computer);
  const robotList = new RobotList();
  let chosen = $state<RungId>();
  let picking = $state(false);
  let bout = $state.raw<Bout>();
  let problem = $state.raw<Reply<undefined>>();

  const { ladder, robots, loaded } = $derived(robotList);
  const highest = $derived(ladder.findLast(({ open }) => open));
  const rung = $derived(ladder.find(({ id }) => id === chosen) ?? highest);
  const below = $derived(rung && ladder[ladder.indexOf(rung) - 1]);
  /** The last robot beaten shows its rules beside the next one. */
  const trophy = $derived(rung?.beatenBy.length ? rung : chosen || rung?.hint ? undefined : below);
  const atTop = $derived(Boolean(ladder.at(-1)?.beatenBy.length));
  const own = $derived(robots.filter(({ mine }) => mine));
  const team = $derived(own.length > 0 ? own : robots.filter(({ changeable }) => changeable));

  async function send(robot: Character, rival: Character): Promise<void> {
    picking = false;
    const reply = await command('watchRobots', {
      player: robot.id,
      opponent: rival.id,
      from: 'ladder',
    });
    [bout, problem] = reply.ok ? [reply.value, undefined] : [undefined, reply];
  }

  function edit({ id }: Character): void {
    putOnBench(store.view.visitId, id);
    store.act({ type: 'go', place: 'build' });
  }

  async function comeBack(next?: Rung): Promise<void> {
    // A rung that has just opened is the highest, and shows the beaten robot's rules beside it.
    if (next) chosen = next.open && next.id !== highest?.id ? next.id : undefined;
    await robotList.refresh();
    bout = undefined;
  }

  $effect(() => {
    if (loaded && !bout) void tick().then(focusHome);
  });
</script>

{#if bout}
  {const { sides, goal } = $derived(bout)}
  {const next = $derived(
    goal?.met ? ladder[ladder.findIndex(({ id }) => id === sides.opponent.id) + 1] : undefined,
  )}
  {#key bout}
    <Watch {bout} pace="fast" still={store.still} {sound} onclose={() => comeBack(next)}>
      {#snippet onward()}
        {const needsWork = $derived(!goal?.met && extras.includes('build'))}
        {#if needsWork}
          <button class="primary" onclick={() => edit(sides.player)} data-home>
            <RobotFace look={sides.player.look} />{t('ladder.edit')}
          </button>
        {/if}
        <button class={{ primary: !needsWork }} onclick={() => comeBack(next)} data-home>
          {#if next}<RobotFace look={next.look} />{t('ladder.next', { name: next.name })}{:else}{t(
              'answers.back',
            )}{/if}
        </button>
        <button onclick={() => send(sides.player, sides.opponent)}>
          <Icon name="again" />{t('answers.again')}
        </button>
      {/snippet}
    </Watch>
  {/key}
{:else}
  <div class="stack top">
    <h1 class="card">{atTop ? t('ladder.top') : t('menu.places.ladder')}</h1>
    <Felt>
      {#if rung?.open}<Scenery costume={rung.look.face} />{/if}
      {#if rung}<Stairs rungs={ladder} chosen={rung.id} onchoose={(id) => (chosen = id)} />{/if}
      {#if atTop}<Confetti />{/if}
    </Felt>
  </div>
  {#if rung}
    <div class="below">
      <section class="card stack" aria-labelledby="rung-words">
        <div class="speech" data-paint={rung.look.colour}>
          {#if rung.open}<RobotFace look={rung.look} />{:else}<Glyph name="lock" />{/if}
          <div id="rung-words">
            <h2>{text(rung.name)}</h2>
            <p>
              {rung.open || !below
                ? t(`ladder.${rung.id}.says`)
                : t('ladder.locked', { name: below.name })}
            </p>
            {#if rung.open}<small>{text(describeGoal(rung.id))}</small>{/if}
          </div>
        </div>
        {#if rung.open}
          <div class="row">
            {#if rung.id !== 'mind-reader' || opponents.includes(rung.id)}
              <button
                class="primary"
                onclick={() => store.act({ type: 'challenge', robot: rung.id, from: 'ladder' })}
                data-home
              >
                <ShapeIcon shape="scissors" />{t('ladder.play')}<Star
                  won={rung.beatenBy.includes('hand')}
                />
              </button>
            {/if}
            {#if team[0]}
              <button
                onclick={() =>
                  team[0] && team.length === 1 ? send(team[0], rung) : (picking = true)}
                data-home
              >
                <RobotFace look={team[0].look} />{t('ladder.send')}<Star
                  won={rung.beatenBy.includes('robot')}
                />
              </button>
            {:else if extras.includes('build')}
              <button onclick={() => store.act({ type: 'go', place: 'build' })} data-home>
                {t('menu.places.build')}
              </button>
            {/if}
          </div>
        {/if}
      </section>
      <section class={['card stack rules', { secret: rung.hint || !trophy?.rules }]}>
        {#if rung.hint}
          <p>{text(rung.hint)}</p>
        {:else if trophy?.rules}
          <h2>
            <RobotFace look={trophy.look} mood="loss" />
            {t('ladder.rulesOf', { name: trophy.name })}
          </h2>
          <RuleList rules={trophy.rules} look={trophy.look} />
        {:else}
          <Glyph name={rung.beatenBy.length > 0 ? 'star' : 'lock'} />
          <p>{rung.id === 'mind-reader' ? t('ladder.noRules') : t('ladder.secret')}</p>
        {/if}
        {#if trophy}<WearButton
            rung={trophy.id}
            worn={costume}
            onwear={(costume) => command('prefer', { costume })}
          />{/if}
        {#if store.view.player === UNNAMED.player}<small>{t('ladder.unnamed')}</small>{/if}
      </section>
    </div>
  {/if}
  {#if problem}<Status reply={problem} />{/if}
{/if}

{#if picking && rung}
  <GalleryDialog
    title={t('ladder.pickRobot')}
    robots={team}
    onpick={(robot) => send(robot, rung)}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  .top {
    position: relative;
    flex: 1;
    gap: var(--gap-s);
    min-height: 7.4rem;
  }
  h1 {
    align-self: start;
    padding-block: 0.1em;
    font-size: 1.1rem;
  }
  /* Only a tall table has room for the title above its lowest steps. */
  @container window (width >= 46rem) and (height >= 34rem) {
    h1 {
      position: absolute;
      z-index: 2;
      inset-block-start: var(--gap);
      inset-inline-start: var(--gap);
      max-width: 50%;
      font-size: min(2rem, 4.4cqw);
    }
  }
  .below {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    min-height: 12rem;
  }
  section {
    flex: 1 1 22rem;
    justify-content: space-between;
  }
  .speech {
    --face: 5.5rem;
    --glyph: 4rem;
    display: flex;
    flex: 1;
    gap: var(--gap);
    align-items: center;
  }
  .speech h2 {
    font-size: 1.6rem;
  }
  .speech p {
    padding: 0.3em 0.7em;
    border: 0.12rem solid var(--ink);
    border-radius: var(--radius);
    border-start-start-radius: 0;
    background: color-mix(in srgb, var(--paint) 45%, white);
    color: var(--ink);
    font-size: 1.1rem;
    font-weight: 550;
  }
  .speech small {
    font-size: 1rem;
    font-weight: 600;
  }
  button {
    --face: 1.7em;
    flex: 1 1 auto;
    gap: 0.3em;
    padding-inline: 0.4em;
  }
  .rules {
    --face: 1.6em;
    gap: var(--gap-s);
    justify-content: center;
    padding-block: var(--gap-s);
    font-size: 0.95rem;
  }
  .secret {
    --glyph: 3rem;
    align-items: center;
    border-style: dashed;
    font-size: 1.1rem;
    font-weight: 600;
    text-align: center;
  }
</style>
