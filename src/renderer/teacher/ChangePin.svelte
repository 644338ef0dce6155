<script lang="ts">
  import type { Reply } from '../../shared/contract';
  import type { Message } from '../../shared/i18n';
  import { command } from '../app/calls';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/language.svelte';
  import NewPin from '../ui/NewPin.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const title = $derived(t(area.view.hasPin ? 'teacher.kiosk.changePin' : 'teacher.kiosk.setPin'));
  let isOpen = $state(false);

  function ondone(reply: Reply<Message>): void {
    isOpen = false;
    area.reply = reply;
  }
</script>

<button disabled={area.view.fixed.includes('pinHash')} onclick={() => (isOpen = true)}>
  {title}
</button>

{#if isOpen}
  <Dialog {title} onclose={() => (isOpen = false)}>
    <NewPin save={(pin) => command('setPin', { pin })} {ondone} />
    <button onclick={() => (isOpen = false)}>{t('cancel')}</button>
  </Dialog>
{/if}
