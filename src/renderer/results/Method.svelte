<script lang="ts">
  import { t } from '../ui/language.svelte';

  interface Props {
    test: string;
    evidence: string[];
  }

  const { test, evidence }: Props = $props();
</script>

<details>
  <summary>{t('results.method')}</summary>
  <p>{test}</p>
  <p>{t('results.evidenceMethod')}</p>
  {#each evidence as line, index (index)}<p>{line}</p>{/each}
</details>

<style>
  details {
    color: var(--soft-text);
    font-size: 0.85rem;
  }

  p + p {
    margin-top: var(--gap-s);
  }
</style>
