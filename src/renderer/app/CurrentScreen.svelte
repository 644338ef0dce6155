<script lang="ts">
  import FirstPinScreen from '../kiosk/FirstPinScreen.svelte';
  import GoodbyeScreen from '../play/GoodbyeScreen.svelte';
  import MenuScreen from '../play/MenuScreen.svelte';
  import SetupScreen from '../play/SetupScreen.svelte';
  import WelcomeScreen from '../play/WelcomeScreen.svelte';
  import Page from '../ui/Page.svelte';
  import { loadedScreens, screenOf } from './screens';
  import { store } from './view-store.svelte';

  const PLAIN: typeof loadedScreens = {
    'first-pin': FirstPinScreen,
    welcome: WelcomeScreen,
    menu: MenuScreen,
    setup: SetupScreen,
    goodbye: GoodbyeScreen,
  };

  const name = $derived(screenOf(store.view));
  const Screen = $derived(PLAIN[name] ?? loadedScreens[name]);
</script>

{#key name}<Page>
    <Screen />
  </Page>{/key}
