<script lang="ts">
  import type { Reply } from '../../shared/contract';
  import { type Message, message } from '../../shared/i18n';
  import type { SavedRobot } from '../../shared/robots';
  import { command } from '../app/calls';
  import { CodeButton } from '../code';
  import { rescueFocus } from '../input/focus';
  import { t } from '../ui/language.svelte';
  import Bench from './build/Bench.svelte';
  import { RobotDraft } from './build/robot-draft.svelte';
  import Gallery from './Gallery.svelte';
  import LeagueBoard from './league/LeagueBoard.svelte';
  import { RobotList } from './robot-list.svelte';
  import WaitingNames from './WaitingNames.svelte';

  interface Props {
    classes: { id: string; name: string }[];
    onreply: (reply?: Reply<Message | undefined>) => void;
  }

  const { classes, onreply }: Props = $props();

  const robotList = new RobotList();
  let draft = $state.raw<RobotDraft>();
  let showsCode = $state(false);

  const waiting = $derived(robotList.robots.filter(({ nickname }) => nickname));
  // This screen may be on the projector.
  const shown = $derived(
    robotList.robots.map((robot) => (robot.nickname ? { ...robot, name: robot.nickname } : robot)),
  );

  function open({ id }: SavedRobot): void {
    const robot = robotList.robots.find((other) => other.id === id);
    draft = robot && new RobotDraft(robot);
    showsCode = false;
  }

  async function allow(robots: SavedRobot[]): Promise<void> {
    const allowed = await command('allowRobotNames', {
      robots: robots.map(({ id, name }) => ({ id, name })),
    });
    onreply(allowed.ok ? { ok: true, value: message('robots.allowed') } : allowed);
  }

  async function load(from: 'file' | 'folder'): Promise<void> {
    onreply(await command('loadRobots', { from }));
  }

  function putBack(): void {
    draft = undefined;
  }

  $effect(() => onreply(draft?.reply));
  $effect(() => {
    if (!draft) rescueFocus();
  });
</script>

{#if draft}
  <div><CodeButton open={showsCode} onclick={() => (showsCode = !showsCode)} /></div>
  <Bench deletesForGood {draft} files {showsCode} ondeleted={putBack}>
    <button onclick={() => draft?.save().then(putBack)}>{t('bar.back')}</button>
  </Bench>
{:else}
  <div class="row">
    <h2>{t('robots.all')}</h2>
    {#if classes.length > 0}
      <select
        aria-label={t('teacher.plan.class')}
        bind:value={() => robotList.classId ?? '', (id) => robotList.show(id || undefined)}
      >
        <option value="">{t('robots.allClasses')}</option>
        {#each classes as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
    <button onclick={() => load('file')}>{t('robots.loadFile')}</button>
    <button onclick={() => load('folder')}>{t('robots.loadFolder')}</button>
  </div>
  {#if waiting.length > 0}<WaitingNames robots={waiting} onallow={allow} />{/if}
  <Gallery robots={shown} onpick={open} />
  <LeagueBoard robots={shown} viewer="teacher {robotList.classId}" forTeacher still {onreply} />
{/if}
