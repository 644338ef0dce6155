<script lang="ts">
  import { t } from '../ui/language.svelte';

  interface Props {
    open: boolean;
    onclick: () => void;
  }

  const { open, onclick }: Props = $props();
</script>

<button class={{ primary: open, 'code-open': open }} aria-expanded={open} {onclick}>
  <b aria-hidden="true" dir="ltr">&lt;/&gt;</b>
  {t('code.see')}
</button>
