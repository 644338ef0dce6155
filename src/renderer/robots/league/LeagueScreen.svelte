<script lang="ts">
  import { store } from '../../app/view-store.svelte';
  import LeagueBoard from './LeagueBoard.svelte';
  import { RobotList } from '../robot-list.svelte';

  const robotList = new RobotList();
</script>

<LeagueBoard
  robots={robotList.robots}
  files={!store.view.computer.kiosk}
  still={store.still}
  heading="h1"
/>
