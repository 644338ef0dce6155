<script lang="ts">
  import { t } from '../ui/language.svelte';

  interface Props {
    working?: { done?: number };
  }

  const { working }: Props = $props();
</script>

<div class={{ spoken: !working }} aria-live="polite">
  {#if working}
    <label class="card tinted row" data-tint="draw">
      {t('teacher.working')}
      {#if working.done}<progress value={working.done}></progress>{:else}<progress></progress>{/if}
    </label>
  {/if}
</div>

<style>
  div {
    font-weight: 600;
  }
  progress {
    flex: 1 1 8rem;
    height: 1.4rem;
    accent-color: var(--felt);
  }
</style>
