<script lang="ts">
  import type { Reply } from '../../shared/contract';
  import { LIMITS } from '../../shared/domain';
  import type { Message } from '../../shared/i18n';
  import { command } from '../app/calls';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/language.svelte';
  import NewPin from '../ui/NewPin.svelte';
  import PinDialog from '../ui/PinDialog.svelte';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const { kiosk } = $derived(area.view);
  const pinTitle = $derived(
    area.view.hasPin ? t('teacher.kiosk.changePin') : t('teacher.kiosk.setPin'),
  );
  let changingPin = $state(false);
  let entering = $state(false);

  function toggleKiosk(): void {
    if (!kiosk && area.view.hasPin) entering = true;
    else void command('setKiosk', { on: !kiosk });
  }

  function pinChanged(reply: Reply<Message>): void {
    changingPin = false;
    area.reply = reply;
    void area.refresh();
  }
</script>

<div class="columns">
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
      <button disabled={area.view.fixed.includes('pinHash')} onclick={() => (changingPin = true)}>
        {pinTitle}
      </button>
      <button onclick={() => command('quit')}>{t('teacher.kiosk.quit')}</button>
    </div>
  </section>
  <section class="card stack">
    <h2>{t('teacher.kiosk.roomTitle')}</h2>
    <p>{t('teacher.kiosk.room')}</p>
    <div class="row">
      <button onclick={() => area.report(command('saveSettingsFile'))}>
        {t('teacher.kiosk.save')}
      </button>
      <button onclick={() => area.report(command('loadSettingsFile'))}>
        {t('teacher.kiosk.load')}
      </button>
    </div>
  </section>
</div>

{#if changingPin}
  <Dialog title={pinTitle} onclose={() => (changingPin = false)}>
    <NewPin save={(pin) => command('setPin', { pin })} ondone={pinChanged} />
    <button onclick={() => (changingPin = false)}>{t('cancel')}</button>
  </Dialog>
{:else if entering}
  <PinDialog
    title={t('teacher.kiosk.enter')}
    label={t('teacher.kiosk.showPin')}
    check={(pin) => command('setKiosk', { on: true, pin })}
    onclose={() => (entering = false)}
  />
{/if}
