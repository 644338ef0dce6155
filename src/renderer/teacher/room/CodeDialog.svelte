<script lang="ts">
  import type { Reply } from '../../../shared/contract';
  import type { Message } from '../../../shared/i18n';
  import { savePdf } from '../../app/print';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/language.svelte';
  import Status from '../../ui/Status.svelte';
  import Code from './Code.svelte';
  import CodeSheet from './CodeSheet.svelte';

  interface Props {
    code: string;
    path?: string;
    onclose: () => void;
  }

  const { code, path, onclose }: Props = $props();

  const id = $props.id();
  let reply = $state.raw<Reply<Message>>();

  async function print(): Promise<void> {
    reply = await savePdf(
      CodeSheet,
      { code, path },
      { name: 'roshambo-teacher-code', secret: true },
    );
  }
</script>

<Dialog title={t('setUp.code')} {onclose}>
  <div class="stack" {id}>
    <Code {code} />
    <p><strong>{t('setUp.code.keep')}</strong></p>
    <p>{t('setUp.code.about')}</p>
  </div>
  <div class="row">
    <button class="primary" aria-describedby={id} onclick={onclose} data-home>{t('close')}</button>
    <button onclick={print}>{t('setUp.code.print')}</button>
  </div>
  <Status {reply} />
</Dialog>
