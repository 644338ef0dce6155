<script lang="ts">
  import type { Comparison } from '../../shared/results';
  import { t, text } from '../ui/language.svelte';
  import DotPlot from './DotPlot.svelte';
  import Shares from './Shares.svelte';

  interface Props {
    comparison: Comparison;
  }

  const { comparison }: Props = $props();

  const { parts, difference } = $derived(comparison);
  const among = $derived(parts.map(({ dots }) => dots));
</script>

<div class="parts">
  {#each parts as { title, pupils, rules, rounds, score, dots }, place (place)}
    <div class="part">
      <p>
        <strong><bdi>{text(title)}</bdi></strong>
        · {t('results.pupilCount', { pupils })}
      </p>
      {#if rounds === 0}
        <p class="empty">{t('results.empty')}</p>
      {:else}
        <Shares summary={{ rules, rounds, score }} />
        <DotPlot {dots} {among} width={500} height={280} />
      {/if}
    </div>
  {/each}
</div>
{#if difference}<p><strong>{t(`compare.${difference.verdict}`)}</strong></p>{/if}

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
    gap: 1.5em;
    min-height: 0;
  }
  .part {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    min-height: 0;
  }
  p {
    text-align: center;
  }
  .empty {
    margin: auto;
  }
</style>
