<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { HuntMove, HuntView } from '../../../shared/bug-hunt';
  import type { Reply } from '../../../shared/contract';
  import type { Message } from '../../../shared/i18n';
  import { command } from '../../app/calls';
  import { store } from '../../app/view-store.svelte';
  import { offerWayBack } from '../../app/way-back.svelte';
  import { play } from '../../hands/sound';
  import { focusHome } from '../../input/focus';
  import { announce } from '../../ui/announcer.svelte';
  import { t } from '../../ui/language.svelte';
  import Page from '../../ui/Page.svelte';
  import Status from '../../ui/Status.svelte';
  import BugCase from './BugCase.svelte';
  import BugPicker from './BugPicker.svelte';
  import { newsOf } from './words';

  let hunt = $state.raw<HuntView>();
  let reply = $state.raw<Reply<Message>>();

  async function make(move?: HuntMove): Promise<void> {
    const before = hunt?.open;
    const answer = await command('huntBug', move);
    reply = answer.ok ? undefined : answer;
    hunt = answer.ok ? answer.value : undefined;
    const open = hunt?.open;
    if (move && open) announce(...newsOf(move, open));
    const keepsFocus = open?.id === before?.id && open?.stage === before?.stage;
    if (open && keepsFocus) return;

    if (before && open?.stage === 'caught' && store.view.computer.sound) play('fanfare');
    await tick();
    focusHome();
  }

  offerWayBack(() => hunt?.open && (() => make({ type: 'close' })));
  onMount(() => void make());
</script>

{#if hunt?.open}
  {#key hunt.open.id}
    <Page>
      <BugCase
        bug={hunt.open}
        caught={hunt.caught}
        onmove={make}
        onsave={async () => (reply = await command('saveProgram', { of: 'bug' }))}
      />
    </Page>
  {/key}
{:else if hunt}
  <Page><BugPicker caught={hunt.caught} onpick={(bug) => make({ type: 'open', bug })} /></Page>
{:else}
  <h1>{t('menu.places.code')}</h1>
{/if}
{#if reply}<Status {reply} />{/if}
