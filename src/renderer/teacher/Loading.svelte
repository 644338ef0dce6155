<!-- How far a live query has got, or why it has no answer. -->
<script lang="ts">
  import type { Message } from '../../shared/i18n';
  import { t, text } from '../ui/language.svelte';
  import Progress from '../ui/Progress.svelte';

  interface Props {
    of: { done?: number; problem?: Message };
  }

  const { of }: Props = $props();
</script>

<Progress label={t('results.counting')} done={of.done} />
{#if of.problem}<p class="problem" role="alert">{text(of.problem)}</p>{/if}
