<script lang="ts">
  import { LIMITS } from '../../shared/domain';
  import { command } from '../app/calls';
  import { t } from '../ui/language.svelte';
  import PinDialog from '../ui/PinDialog.svelte';
  import ChangePin from './ChangePin.svelte';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const { kiosk } = $derived(area.view);
  let entering = $state(false);

  function toggleKiosk(): void {
    if (!kiosk && area.view.hasPin) entering = true;
    else void command('setKiosk', { on: !kiosk });
  }
</script>

<section class="card stack">
  <h2>{t('teacher.kiosk.title')}</h2>
  <p>{t('teacher.kiosk.about')}</p>
  <Setting
    {area}
    key="idleSeconds"
    label={t('teacher.kiosk.idle')}
    range={[0, LIMITS.idleSeconds]}
  />
  <div class="row">
    <button class="primary" onclick={toggleKiosk}>
      {kiosk ? t('teacher.kiosk.leave') : t('teacher.kiosk.enter')}
    </button>
    <ChangePin {area} />
    <button onclick={() => command('quit')}>{t('teacher.kiosk.quit')}</button>
  </div>
</section>

{#if entering}
  <PinDialog
    title={t('teacher.kiosk.enter')}
    label={t('teacher.kiosk.showPin')}
    check={(pin) => command('setKiosk', { on: true, pin })}
    onclose={() => (entering = false)}
  />
{/if}

<style>
  section {
    max-width: 44rem;
  }
</style>
