<script lang="ts">
  import { untrack } from 'svelte';
  import { pictureName } from '../../shared/pictures';
  import { connectedPads, watchGamepads } from '../access/gamepad';
  import { onSpaceHeld } from '../access/hold-for-switch';
  import { speech } from '../access/speech.svelte';
  import { Switches } from '../access/switches';
  import { t, text } from '../ui/language.svelte';
  import { command, query } from './calls';
  import { screenOf } from './screens';
  import { store } from './view-store.svelte';

  const REPORT_EVERY_MS = 500;
  const TEACHERS_SCREENS = ['first-pin', 'teacher', 'slides'];

  const { turn, visitId, player, game, knockout, computer } = $derived(store.view);
  const { readAloud, switches, scanSeconds, language } = $derived(computer);
  const screen = $derived(screenOf(store.view));
  const isPupils = $derived(!TEACHERS_SCREENS.includes(screen));
  /** In a pause there is nothing to press, and the countdown takes any key as "still here". */
  const takesPresses = $derived(
    isPupils && !computer.pausedMinutes && computer.countdown === undefined,
  );

  const standIns = $derived.by(() => {
    const friend = game?.match?.friend;
    const others = [...computer.classNames, ...(knockout?.names ?? []), player];
    return new Map([
      ...others.map((name) => [name, t('noName')] as const),
      ...(friend ? [[friend, t('match.noFriendName')] as const] : []),
      ...computer.pictures.map(({ name, picture }) => [name, text(pictureName(picture))] as const),
    ]);
  });

  let hasPad = $state(false);
  let activeSwitches: Switches | undefined;
  let lastReport = -Infinity;
  let pressedInVisit: number | undefined;

  function stayAwake(): void {
    if (!computer.kiosk || performance.now() - lastReport < REPORT_EVERY_MS) return;
    lastReport = performance.now();
    void query('stayAwake');
  }

  function notePress(): void {
    pressedInVisit = visitId;
    speech.stop();
    stayAwake();
  }

  /** The idle time begins when the scan rests. An empty kiosk must not keep waking itself, though. */
  function noteScanning(): void {
    if (screen !== 'welcome' || pressedInVisit === visitId) stayAwake();
  }

  function acceptPadPress(): boolean {
    if (computer.countdown !== undefined) void command('view');
    if (takesPresses) notePress();
    return takesPresses;
  }

  const countPads = (): void => void (hasPad = connectedPads().length > 0);

  $effect(() => {
    if (switches === 'off' || !takesPresses) return undefined;
    const stepMs = switches === 'one' ? scanSeconds * 1000 : undefined;
    const started = untrack(
      () =>
        new Switches({
          stepMs,
          gate: store,
          isSpeaking: () => speech.isSpeaking,
          onpress: notePress,
          onscanning: noteScanning,
        }),
    );
    activeSwitches = started;
    return () => {
      started.close();
      activeSwitches = undefined;
    };
  });

  $effect(() => {
    void [turn, screen];
    untrack(() => activeSwitches?.restart());
  });

  // Until a child has chosen their name, the computer can't know that they use a switch.
  $effect(() => {
    if (screen !== 'welcome' || switches !== 'off') return undefined;
    return onSpaceHeld(() => void command('prefer', { switches: 'one' }));
  });

  // Listening has Chromium search for devices, which the first screen need not wait for.
  requestIdleCallback(() => {
    addEventListener('gamepadconnected', countPads);
    addEventListener('gamepaddisconnected', countPads);
    countPads();
  });

  $effect(() => (hasPad ? watchGamepads({ gate: store, accepts: acceptPadPress }) : undefined));

  $effect(() => {
    document.body.classList.toggle('bold-focus', isPupils && (hasPad || switches !== 'off'));
  });
</script>

{#if readAloud && isPupils}
  {#await import('../access/ReadAloud.svelte') then { default: ReadAloud }}
    <ReadAloud code={language} {turn} {standIns} />
  {/await}
{/if}
