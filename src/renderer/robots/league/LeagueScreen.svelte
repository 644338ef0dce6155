<script lang="ts">
  import type { Reply } from '../../../shared/contract';
  import type { Message } from '../../../shared/i18n';
  import { store } from '../../app/view-store.svelte';
  import { rescueFocus } from '../../input/focus';
  import Status from '../../ui/Status.svelte';
  import { RobotList } from '../robot-list.svelte';
  import LeagueBoard from './LeagueBoard.svelte';

  const robotList = new RobotList();
  let reply = $state.raw<Reply<Message>>();

  const { extras } = $derived(store.view.computer);
  // A built-in robot's rules are known once it is beaten.
  const robots = $derived([...robotList.robots, ...robotList.ladder.filter(({ rules }) => rules)]);
  const canBuild = $derived(robotList.loaded && extras.includes('build'));

  $effect(() => {
    void [robots, canBuild];
    rescueFocus();
  });
</script>

<LeagueBoard
  {robots}
  viewer="player {store.view.visitId}"
  still={store.still}
  onbuild={canBuild ? () => store.act({ type: 'go', place: 'build' }) : undefined}
  onreply={(next) => (reply = next)}
/>
{#if reply}<Status {reply} />{/if}
