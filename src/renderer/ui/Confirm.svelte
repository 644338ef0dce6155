<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import { t } from './language.svelte';

  interface Props {
    verb: string;
    question: string;
    onconfirm: () => void;
    onclose: () => void;
    /** Choices that change the question. */
    children?: Snippet;
  }

  const { verb, question, onconfirm, onclose, children }: Props = $props();
  const id = $props.id();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog title={verb} {onclose}>
  {@render children?.()}
  <p {id}>{question}</p>
  <div class="row">
    <button aria-describedby={id} onclick={onclose} data-home>{t('cancel')}</button>
    <button class="tinted" data-tint="loss" onclick={confirm}>{verb}</button>
  </div>
</Dialog>
