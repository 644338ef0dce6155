<script lang="ts">
  import FirstPinScreen from '../kiosk/FirstPinScreen.svelte';
  import GoodbyeScreen from '../play/GoodbyeScreen.svelte';
  import MenuScreen from '../play/MenuScreen.svelte';
  import Notice from '../play/Notice.svelte';
  import QuizInvitation from '../play/QuizInvitation.svelte';
  import WelcomeScreen from '../play/WelcomeScreen.svelte';
  import Page from '../ui/Page.svelte';
  import { loadedScreens, screenOf } from './screens';
  import UpgradingScreen from './UpgradingScreen.svelte';
  import { store } from './view-store.svelte';

  const PLAIN: typeof loadedScreens = {
    upgrading: UpgradingScreen,
    'first-pin': FirstPinScreen,
    welcome: WelcomeScreen,
    menu: MenuScreen,
    goodbye: GoodbyeScreen,
  };

  const name = $derived(screenOf(store.view));
  const Screen = $derived(PLAIN[name] ?? loadedScreens[name]);
</script>

{#key name}<Page>
    <!-- The menu and the games have a place of their own for news of a lesson. -->
    {#if name === store.view.screen && name !== 'menu' && name !== 'game'}
      <Notice said={store.view.said} />
    {/if}
    {#if name === store.view.screen && name !== 'quiz' && store.view.computer.lesson?.nextQuestion}
      <QuizInvitation
        takesFocus={name === 'menu' || name === 'game'}
        onopen={() => store.act({ type: 'open-quiz' })}
      />
    {/if}
    <Screen />
  </Page>{/key}
