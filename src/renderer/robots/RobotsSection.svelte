<script lang="ts">
  import type { Reply } from '../../shared/contract';
  import type { Message } from '../../shared/i18n';
  import { command } from '../app/calls';
  import { rescueFocus } from '../input/focus';
  import { t } from '../ui/language.svelte';
  import Status from '../ui/Status.svelte';
  import Bench from './build/Bench.svelte';
  import { RobotDraft } from './build/robot-draft.svelte';
  import Gallery from './Gallery.svelte';
  import LeagueBoard from './league/LeagueBoard.svelte';
  import { RobotList } from './robot-list.svelte';

  const robotList = new RobotList();
  let draft = $state.raw<RobotDraft>();
  let reply = $state.raw<Reply<Message>>();

  async function load(from: 'file' | 'folder'): Promise<void> {
    reply = await command('loadRobots', { from });
    await robotList.refresh();
  }

  async function putBack(): Promise<void> {
    await robotList.refresh();
    draft = reply = undefined;
  }

  $effect(() => {
    if (!draft) rescueFocus();
  });
</script>

{#if draft}
  <Bench {draft} files ondeleted={putBack}>
    <button onclick={() => draft?.save().then(putBack)}>{t('bar.back')}</button>
  </Bench>
{:else}
  <div class="row">
    <h2>{t('robots.all')}</h2>
    <button onclick={() => load('file')}>{t('robots.loadFile')}</button>
    <button onclick={() => load('folder')}>{t('robots.loadFolder')}</button>
  </div>
  <Gallery robots={robotList.robots} onpick={(robot) => (draft = new RobotDraft(robot))} />
  <LeagueBoard robots={robotList.robots} files still heading="h2" />
{/if}
<Status reply={draft ? draft.reply : reply} />
