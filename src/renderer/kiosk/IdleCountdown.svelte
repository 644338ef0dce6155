<script lang="ts">
  import { on } from 'svelte/events';
  import { swallow } from '../input/keyboard';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/language.svelte';

  const REPORT_EVERY_MS = 500;

  interface Props {
    countdown?: number;
    /** Outside a kiosk the teacher's area locks, and the player stays. */
    onlyLocks: boolean;
    /** Somebody is there. It is reported only now and then. */
    onactivity: () => void;
    /** Somebody has cancelled the countdown. */
    onstay: () => void;
  }

  const { countdown, onlyLocks, onactivity, onstay }: Props = $props();

  let lastReport = -Infinity;

  function noticeActivity(event: Event): void {
    if (countdown !== undefined) {
      // The key that cancels must not also throw a shape; the pointer has the button.
      if (event.type !== 'keydown') return;
      swallow(event);
      onstay();
    } else if (event.timeStamp - lastReport > REPORT_EVERY_MS) {
      lastReport = event.timeStamp;
      onactivity();
    }
  }

  $effect(() => {
    const types = ['keydown', 'pointerdown', 'pointermove', 'wheel'];
    const stops = types.map((type) => on(window, type, noticeActivity, { capture: true }));
    return () => stops.forEach((stop) => stop());
  });
</script>

{#if countdown !== undefined}
  <Dialog title={t('idle.title')} onclose={onstay}>
    <p class="count" role="timer">{countdown}</p>
    <p id="idle-text">{t(onlyLocks ? 'teacher.idle' : 'idle.text')}</p>
    <button class="primary" aria-describedby="idle-text" onclick={onstay} data-home>
      {t('idle.stay')}
    </button>
  </Dialog>
{/if}

<style>
  .count {
    font-size: 6rem;
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
</style>
