<script lang="ts">
  import type { Action } from '../../shared/contract/play';
  import { LANGUAGES } from '../../shared/i18n';
  import { focusHome } from '../input/focus';
  import { isChord, opensTeacher } from '../input/keys';
  import IdleCountdown from '../kiosk/IdleCountdown.svelte';
  import { FORGOTTEN_PIN } from '../manual/addresses';
  import SidePanel from '../play/SidePanel.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from '../ui/language.svelte';
  import { pictures } from '../ui/pictures.svelte';
  import PinDialog from '../ui/PinDialog.svelte';
  import Announcer from './Announcer.svelte';
  import Assistance from './Assistance.svelte';
  import { command, onTeacherMenu, query } from './calls';
  import CurrentScreen from './CurrentScreen.svelte';
  import Help from './Help.svelte';
  import { roomOffer } from './room-offer';
  import RoomOffer from './RoomOffer.svelte';
  import { screenOf } from './screens';
  import TopBar from './TopBar.svelte';
  import { store } from './view-store.svelte';
  import { wayBack } from './way-back.svelte';

  const { turn, visitId, game, computer } = $derived(store.view);
  const { teacherOpen, needsPin, language, textSize } = $derived(computer);
  const screen = $derived(screenOf(store.view));
  const wide = $derived(screen === 'game' ? game?.id === 'match' : screen !== 'goodbye');
  const bare = $derived(screen === 'slides' || screen === 'upgrading');
  const canGoBack = $derived(!bare && !['first-pin', 'welcome', 'menu'].includes(screen));

  /** A dialog belongs to the player who opened it, and goes with them. */
  let dialog = $state.raw<
    { visitId: number } & (
      | { name: 'help' | 'access' | 'manual' | 'lost-pin' | 'pin' }
      | { name: 'leave'; action: Action }
    )
  >();
  const close = (): void => (dialog = undefined);

  function openHelp(): void {
    store.endThrow();
    dialog = { name: screen === 'teacher' ? 'manual' : 'help', visitId };
  }

  function openAccess(): void {
    store.endThrow();
    dialog = { name: 'access', visitId };
  }

  function openTeacher({ setsUpRoom = false } = {}): void {
    store.endThrow();
    if (teacherOpen || needsPin || screen === 'upgrading') return;
    roomOffer.isAccepted = setsUpRoom;
    if (computer.locked) dialog = { name: 'pin', visitId };
    else void command('openTeacher', { pin: '' });
  }

  /** One friend's slip must not cost both their match. */
  function leave(action: Action): void {
    store.endThrow();
    const match = screen === 'game' ? game?.match : undefined;
    const underWay = match?.friend && !match.result && match.played.length > 0;
    if (underWay) dialog = { name: 'leave', visitId, action };
    else store.act(action);
  }

  function goBack(): void {
    if (wayBack.step) return wayBack.step();
    if (!teacherOpen) return leave({ type: 'go', place: game?.match?.from ?? 'menu' });
    // A number that is still being typed is saved when its field loses focus.
    (document.activeElement as HTMLElement).blur();
    void command('closeTeacher');
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const { key } = event;
    if (opensTeacher(event)) openTeacher();
    else if (key === 'F1' && !isChord(event)) openHelp();
    else if (key === 'Escape' && canGoBack) goBack();
    else return;
    event.preventDefault();
  }

  /** The frame hears a key last, so that a screen can take it with `preventDefault`. */
  function listenLast(): void {
    removeEventListener('keydown', onkeydown);
    addEventListener('keydown', onkeydown);
  }

  $effect(() => onTeacherMenu(() => openTeacher()));

  // The manual has the robots' secrets, so it closes when the teacher's area locks.
  $effect(() => {
    if (screen !== 'teacher' && dialog?.name === 'manual') close();
  });

  $effect(() => {
    void screen;
    scrollTo(0, 0);
  });

  $effect(() => {
    void [turn, screen];
    focusHome();
  });

  $effect.pre(() => {
    pictures.players = computer.pictures;
  });

  $effect.pre(() => {
    document.documentElement.style.setProperty('--text-size', `${textSize / 100}`);
  });

  $effect.pre(() => {
    document.documentElement.lang = language;
    document.documentElement.dir = LANGUAGES[language].direction;
  });
</script>

<svelte:window onkeydowncapture={listenLast} />

<div class={['window', { still: store.still }]} data-skin={computer.handColour}>
  <div class={['app', { wide, bare }]}>
    <div class="stage">
      {#key visitId}<main class="stack"><CurrentScreen /></main>{/key}
      <!-- After the screen, so that Tab reaches the game first. -->
      {#if !bare}
        <div class="bar">
          <TopBar
            onback={canGoBack ? goBack : undefined}
            onchangeplayer={() => leave({ type: 'new-player' })}
            onaccess={openAccess}
            onhelp={openHelp}
            onteacher={() => openTeacher()}
          />
          {#if computer.slides}
            {#await import('../results/slides/Remote.svelte') then { default: Remote }}
              <Remote {computer} />
            {/await}
          {/if}
          {#if computer.needsRoomSetUp && !computer.kiosk && screen === 'welcome'}
            <RoomOffer onaccept={() => openTeacher({ setsUpRoom: true })} />
          {/if}
        </div>
      {/if}
    </div>
    {#key visitId}
      <aside class={['stack', { spoken: wide }]}>
        <SidePanel view={store.view} tucked={wide} still={store.still} />
      </aside>
    {/key}
  </div>

  {#if dialog?.visitId === visitId}
    {#if dialog.name === 'leave'}
      {const { action } = $derived(dialog)}
      <Confirm
        verb={t('friend.leave')}
        question={t('friend.askLeave')}
        onconfirm={() => store.act(action)}
        onclose={close}
      />
    {:else if dialog.name === 'manual' || dialog.name === 'lost-pin'}
      {const openAt = $derived(dialog.name === 'lost-pin' ? FORGOTTEN_PIN : undefined)}
      {#await import('../manual/Manual.svelte') then { default: Manual }}
        <Manual {openAt} onclose={close} />
      {/await}
    {:else if dialog.name === 'access'}
      {#await import('../access/HowIPlay.svelte') then { default: HowIPlay }}
        <HowIPlay
          access={computer}
          picture={pictures.of({ name: store.view.player })}
          offersPicture={computer.canChoosePicture && screen !== 'welcome'}
          onclose={close}
        />
      {/await}
    {:else if dialog.name === 'help'}<Help onclose={close} />{:else}<PinDialog
        title={t('bar.teacher')}
        label={t('pin.ask')}
        check={(pin) => command('openTeacher', { pin })}
        onmanual={() => (dialog = { name: 'lost-pin', visitId })}
        onclose={close}
      />{/if}
  {/if}
  {#if computer.pausedMinutes && screen !== 'teacher' && screen !== 'slides'}
    {#await import('../kiosk/Paused.svelte') then { default: Paused }}
      <Paused minutes={computer.pausedMinutes} takesPin={computer.locked} />
    {/await}
  {/if}
  {#if computer.kiosk || teacherOpen}<IdleCountdown
      countdown={computer.countdown}
      onlyLocks={!computer.kiosk}
      onactivity={() => query('stayAwake')}
      onstay={() => command('view')}
    />{/if}
  <Announcer />
  <Assistance />
</div>

<style>
  .window {
    /* What is taller overflows it, and the page scrolls. */
    height: calc(100vh - var(--keyboard));
    container: window / size;
  }

  .app {
    display: grid;
    grid-template: 'bar bar' auto 'main side' 1fr / 1fr clamp(13.5rem, 23%, 19rem);
    gap: var(--gap);
    min-height: 100%;
    padding: var(--gap-s) var(--gap) var(--gap);
  }
  /* Room to scroll the page's end above the on-screen keyboard. */
  .window::after {
    content: '';
    display: block;
    height: var(--keyboard);
  }
  .stage {
    display: contents;
  }

  @container (width >= 42rem) {
    .app:has(aside :global(.code-open)) {
      --field-width: 10em;
      grid-template-columns: 1fr 50%;
    }
  }
  .wide {
    grid-template: 'bar' auto 'main' 1fr / 1fr;
  }
  .bare {
    grid-template: 'main' 1fr / 1fr;
  }
  .bar {
    grid-area: bar;
    isolation: isolate;
  }
  main {
    grid-area: main;
  }
  aside:not(.spoken) {
    grid-area: side;
    isolation: isolate;
    gap: var(--gap-s);
  }

  /* The game has the first screenful to itself, and the side panel goes below. */
  @container (width < 42rem) {
    .app:not(.wide) {
      grid-template: 'main' auto 'side' minmax(18rem, auto) / 1fr;
    }
    .app:not(.wide) .stage {
      display: grid;
      grid-area: main;
      grid-template: 'bar' auto 'main' 1fr / 1fr;
      gap: var(--gap);
      min-height: calc(100cqh - var(--gap-s) - var(--gap));
    }
  }
</style>
