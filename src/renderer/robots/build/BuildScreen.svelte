<script lang="ts">
  import { untrack } from 'svelte';
  import type { Bout, Character, Robot, SavedRobot } from '../../../shared/robots';
  import { command } from '../../app/calls';
  import { Live } from '../../app/live.svelte';
  import { store } from '../../app/view-store.svelte';
  import { CodeButton } from '../../code';
  import ShapeIcon from '../../hands/ShapeIcon.svelte';
  import { t } from '../../ui/language.svelte';
  import RobotFace from '../../ui/RobotFace.svelte';
  import Status from '../../ui/Status.svelte';
  import Bench from './Bench.svelte';
  import { RobotDraft, newRobot } from './robot-draft.svelte';
  import Gallery from '../Gallery.svelte';
  import GalleryDialog from '../GalleryDialog.svelte';
  import Glyph from '../Glyph.svelte';
  import { onBench, putOnBench } from '../on-the-bench';
  import { RobotList } from '../robot-list.svelte';
  import Watch from '../Watch.svelte';

  const { visitId, computer } = $derived(store.view);
  const robotList = new RobotList();
  const deleted = new Live('deletedRobots');
  let draft = $state.raw<RobotDraft>();
  /** A new robot starts in its name instead. */
  let startedNew = $state(false);
  let picking = $state<'robot' | 'rival'>();
  let wantsCode = $state(false);
  const offersCode = $derived(computer.extras.includes('code'));
  let bout = $state.raw<Bout>();

  function open(robot?: Robot): void {
    picking = undefined;
    draft = new RobotDraft(robot ?? newRobot(robotList), visitId);
    startedNew = draft.id === undefined;
  }

  function openUsual(): void {
    const last = robotList.robots.find(({ id }) => id === onBench(visitId));
    open(last ?? robotList.robots.find(({ mine }) => mine));
  }

  /** The robotList is read once the last change has reached it. */
  async function afterSaving(next: () => void): Promise<void> {
    if (draft?.id) await draft.save();
    await robotList.refresh();
    next();
  }

  async function play(robot: RobotDraft): Promise<void> {
    const id = await robot.save();
    if (id) store.act({ type: 'challenge', robot: id, from: 'build' });
  }

  async function watch(robot: RobotDraft, rival: Character): Promise<void> {
    picking = undefined;
    const player = await robot.save();
    if (!player) return;
    const reply = await command('watchRobots', { player, opponent: rival.id, from: 'build' });
    if (reply.ok) [bout, startedNew] = [reply.value, false];
    else robot.reply = reply;
  }

  async function load(robot: RobotDraft): Promise<void> {
    const known = robotList.robots.map(({ id }) => id);
    const reply = await command('loadRobots', { from: 'file' });
    await robotList.refresh();
    const loaded = robotList.robots.find(({ id }) => id !== robot.id && !known.includes(id));
    if (reply.ok && loaded) open(loaded);
    if (draft) draft.reply = reply;
  }

  async function bringBack(robot: SavedRobot): Promise<void> {
    picking = undefined;
    const reply = await command('bringBackRobot', { id: robot.id });
    if (reply.ok) open(robot);
    else if (draft) draft.reply = reply;
  }

  $effect(() => {
    if (robotList.loaded) untrack(openUsual);
  });
  $effect(() => {
    if (draft) putOnBench(visitId, draft.id);
  });
</script>

{#if bout}
  <Watch
    {bout}
    pace="slow"
    still={store.still}
    sound={computer.sound}
    onclose={() => (bout = undefined)}
  />
{:else}
  <div class="row">
    <h1>{t('menu.places.build')}</h1>
    <button onclick={() => afterSaving(open)}><Glyph name="plus" />{t('robots.new')}</button>
    <button onclick={() => afterSaving(() => (picking = 'robot'))}>{t('robots.all')}</button>
    {#if !computer.kiosk}
      <button data-no-scan onclick={() => draft && load(draft)}>{t('robots.loadFile')}</button>
    {/if}
    {#if offersCode}<CodeButton open={wantsCode} onclick={() => (wantsCode = !wantsCode)} />{/if}
  </div>
  {#each draft ? [draft] : [] as robot (robot)}
    <Bench
      draft={robot}
      files={!computer.kiosk}
      showsCode={offersCode && wantsCode}
      ondeleted={() => robotList.refresh().then(openUsual)}
    >
      <button class="primary" onclick={() => play(robot)} data-home={!startedNew || undefined}>
        <ShapeIcon shape="scissors" />{t('robots.play')}
      </button>
      <button class="primary" onclick={() => afterSaving(() => (picking = 'rival'))}>
        <RobotFace look={robot.robot.look} />{t('robots.watch')}
      </button>
      {#if !robot.changeable}
        <button onclick={() => open({ ...robot.robot, name: newRobot(robotList).name })}>
          {t('robots.copy')}
        </button>
      {/if}
    </Bench>
    {#if robot.reply}<Status reply={robot.reply} />{/if}
  {/each}
{/if}

{#if picking === 'robot'}
  <GalleryDialog
    title={t('robots.all')}
    robots={robotList.robots}
    onpick={open}
    onclose={() => (picking = undefined)}
  >
    {#if deleted.value?.length}
      <h3>{t('robots.bringBack')}</h3>
      <Gallery title={t('robots.bringBack')} robots={deleted.value} onpick={bringBack} />
    {/if}
  </GalleryDialog>
{:else if picking === 'rival'}
  <GalleryDialog
    title={t('robots.pickRival')}
    robots={[...robotList.ladder.filter(({ open }) => open), ...robotList.robots]}
    onpick={(rival) => draft && watch(draft, rival)}
    onclose={() => (picking = undefined)}
  />
{/if}

<style>
  h1 {
    flex: 1 1 auto;
  }
  @container window (width < 42rem) {
    .row {
      gap: var(--gap-s);
      font-size: 0.7rem;
    }
    h1 {
      font-size: 1.1rem;
    }
  }
</style>
