<script lang="ts">
  import type { Fairness } from '../../shared/results';
  import { t } from '../ui/language.svelte';

  interface Props {
    fairness: Fairness;
  }

  const { fairness }: Props = $props();
</script>

<div class="stack">
  <strong>{t(`fairness.${fairness.verdict}`)}</strong>
  {#if fairness.verdict === 'too-few'}
    <p>{t('fairness.needs', { needed: fairness.needed })}</p>
  {:else}
    {const { verdict, reason } = $derived(fairness)}
    {#if verdict === 'even'}
      <p>{t('fairness.luck')}</p>
    {:else if reason}
      <p>{t(`fairness.${reason}`)}</p>
    {/if}
    <p>{t(`fairness.caution.${verdict}`)}</p>
  {/if}
</div>

<style>
  div {
    flex: 1;
    gap: 0.5em;
    justify-content: center;
    font-size: 1.15em;
  }
  strong {
    font-size: 1.5em;
    line-height: 1.1;
  }
</style>
