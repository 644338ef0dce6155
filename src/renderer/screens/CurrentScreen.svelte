<script lang="ts">
  import { stage } from '../stage.svelte';
  import FirstPin from './FirstPin.svelte';
  import Game from './Game.svelte';
  import Goodbye from './Goodbye.svelte';
  import Menu from './Menu.svelte';
  import Setup from './Setup.svelte';
  import Welcome from './Welcome.svelte';

  const PLAIN = { welcome: Welcome, menu: Menu, setup: Setup, goodbye: Goodbye };
  /** Loaded only when opened, to keep the start quick. */
  const LAZY = {
    results: () => import('./Results.svelte'),
    lab: () => import('./Lab.svelte'),
    teacher: () => import('./Teacher.svelte'),
  };

  const { room, game } = $derived(stage.view);
  const screen = $derived(room.teacherOpen ? 'teacher' : stage.view.screen);
</script>

{#if room.needsPin}
  <FirstPin />
{:else if screen === 'results' || screen === 'lab' || screen === 'teacher'}
  {#await LAZY[screen]() then { default: Screen }}<Screen />{/await}
{:else if screen !== 'game'}
  {const Screen = $derived(PLAIN[screen])}
  <Screen />
{:else if game}
  <Game {game} />
{/if}
