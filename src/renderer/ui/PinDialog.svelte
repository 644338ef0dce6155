<script lang="ts">
  import type { Reply } from '../../shared/contract';
  import type { Message } from '../../shared/i18n';
  import Dialog from './Dialog.svelte';
  import { t, text } from './language.svelte';
  import PinForm from './PinForm.svelte';

  interface Props {
    title: string;
    label: string;
    check: (pin: string) => Promise<Reply<undefined>>;
    onclose: () => void;
    /** Offered if the PIN has been lost. The manual says how to reset it. */
    onmanual?: () => void;
  }

  const { title, label, check, onclose, onmanual }: Props = $props();

  let problem = $state.raw<Message>();

  async function onsubmit(pin: string): Promise<void> {
    problem = undefined;
    const reply = await check(pin);
    if (reply.ok) onclose();
    else problem = reply.problem;
  }
</script>

<Dialog {title} {onclose}>
  <PinForm {label} problem={problem ? text(problem) : ''} {onsubmit} />
  {#if onmanual && problem?.id === 'pin.lost'}
    <button onclick={onmanual}>{t('manual.open')}</button>
  {/if}
  <button onclick={onclose}>{t('cancel')}</button>
</Dialog>
